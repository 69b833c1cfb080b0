#include "arena/base/digest.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 100'000;

using Digest = std::array<unsigned char, 32>;

void require_success(bool succeeded) {
    if (!succeeded) throw MachineError("OpenSSL could not compute a hash");
}

class Sha256 {
public:
    Sha256() { require_success(EVP_DigestInit(context_.get(), EVP_sha256()) == 1); }

    void add(std::string_view bytes) {
        require_success(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
    }

    std::string finish() {
        Digest digest{};
        require_success(EVP_DigestFinal(context_.get(), digest.data(), nullptr) == 1);
        return fmt::format("{:02x}", fmt::join(digest, ""));
    }

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

}  // namespace

std::string sha256(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

std::vector<std::string> files_below(const std::string& path) {
    if (is_regular_file(path)) return {path};
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path, error), end; entry != end;
         entry.increment(error)) {
        const fs::path name = entry->path().filename();
        if (name == ".git" || name == "__pycache__") {
            entry.disable_recursion_pending();
        } else if (is_regular_file(entry->path())) {
            files.push_back(entry->path());
        }
        if (files.size() > most_files) {
            throw InputError(fmt::format("{} holds more than {} files", path, most_files));
        }
    }
    if (error) throw_system_error("cannot read " + path, error.value());
    std::ranges::sort(files);
    return files;
}

std::string sha256_of_path(const std::string& path) {
    if (!is_regular_file(path)) return sha256_of_files(path, files_below(path));
    Sha256 hash;
    read_in_pieces(path, [&](std::string_view piece) { hash.add(piece); });
    return hash.finish();
}

std::string sha256_of_files(const std::string& folder, const std::vector<std::string>& files) {
    Sha256 hash;
    for (const std::string& file : files) {
        hash.add(file.substr(folder.size()) + '\0' + sha256_of_path(file));
    }
    return hash.finish();
}

std::uint64_t derive_seed(std::string_view run_seed, std::string_view purpose, std::int64_t index) {
    const std::string message = fmt::format("{}/{}", purpose, index);
    Digest digest{};
    require_success(HMAC(EVP_sha256(), run_seed.data(), static_cast<int>(run_seed.size()),
                         reinterpret_cast<const unsigned char*>(message.data()), message.size(),
                         digest.data(), nullptr) != nullptr);
    std::uint64_t seed = 0;
    for (int byte = 0; byte < 8; ++byte) seed = seed << 8 | digest[byte];
    return seed;
}

int derive_bot_seed(std::string_view run_seed, std::string_view purpose, std::int64_t index) {
    return 1 + static_cast<int>(derive_seed(run_seed, purpose, index) % INT32_MAX);
}

std::string fresh_seed() {
    std::array<unsigned char, 16> bytes{};
    require_success(RAND_bytes(bytes.data(), bytes.size()) == 1);
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace sungka::arena
