/// Zeroed memory for a hash table, in huge pages where the system has them.
#pragma once

#include <sys/mman.h>

#include <cassert>
#include <cstdint>
#include <cstring>
#include <string>

#include <sungka/error.hpp>

namespace sungka::sigay {

template <class Item>
class LargeArray {
public:
    /// Throws InputError if the memory cannot be allocated.
    explicit LargeArray(std::size_t bytes) : bytes_(bytes), size_(bytes / sizeof(Item)) {
        assert(size_ > 0 && size_ <= std::uint64_t{1} << 32);  // the range of `at_hash`
        void* const memory =
            ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) {
            throw InputError("there is no memory for a hash table of " +
                             std::to_string(bytes >> 20) + " MiB");
        }
        ::madvise(memory, bytes, MADV_HUGEPAGE);
        items_ = static_cast<Item*>(memory);
    }
    ~LargeArray() { ::munmap(items_, bytes_); }
    LargeArray(const LargeArray&) = delete;
    LargeArray& operator=(const LargeArray&) = delete;

    void clear() { std::memset(static_cast<void*>(items_), 0, bytes_); }

    Item& operator[](std::size_t index) const { return items_[index]; }

    /// The item for a hash. Only the high 32 bits are used.
    Item& at_hash(std::uint64_t hash) const { return items_[(hash >> 32) * size_ >> 32]; }

private:
    std::size_t bytes_;
    std::size_t size_;
    Item* items_;
};

}  // namespace sungka::sigay
