/// Writes a zip or a tar archive, a piece at a time.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "arena/submission/submission.hpp"

namespace sungka::arena {

class ArchiveWriter {
public:
    enum class Kind { zip, tar };

    explicit ArchiveWriter(Kind kind);
    ~ArchiveWriter();

    /// `mode` is as in stat(2), with the type. A file's `size` bytes must follow.
    void begin(const std::string& name, unsigned mode, std::size_t size);
    void write(std::string_view bytes);
    void add_link(const std::string& name, const std::string& target);
    void close();

    /// The bytes of the archive since the last call.
    std::string take();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Each name gets `prefix` before it.
std::string zip_of(const FileSet& files, const std::string& prefix);

}  // namespace sungka::arena
