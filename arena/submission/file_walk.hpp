/// Goes through the entries of a folder or an archive that a stranger made. No link is followed.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

inline constexpr std::size_t deepest_path = 32;

/// Fills a buffer and returns the count, which is 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

struct WalkedEntry {
    enum class Kind { file, folder, hard_link, other };

    std::string name;  ///< as written, so it may lead anywhere
    Kind kind = Kind::file;
    std::int64_t size = 0;  ///< what an archive says that it unpacks to
    bool in_zip = false;    ///< so it can be skipped without unpacking it
    std::string original;   ///< a hard link's other name
    ByteSource read;        ///< a file's contents, until the visit ends
};

/// Returns whether to look inside, if it is a folder. An archive's entries all come anyway.
using EntryVisitor = std::function<bool(const WalkedEntry&)>;

/// Each call goes through all the entries again. Throws InputError.
using Walk = std::function<void(const EntryVisitor&)>;

/// A plain file or a folder, open for reading. All access uses descriptors, so that a contestant
/// who can still write to the folder cannot swap a link in meanwhile.
struct OpenItem {
    Descriptor descriptor;  ///< closed for a link or a device
    bool is_folder = false;
    std::int64_t size = 0;
};

/// `name` is relative to the descriptor `folder`. An error calls it `shown`.
OpenItem open_plain(int folder, const std::string& name, const std::string& shown);

/// The arguments must outlive the result.
ByteSource bytes_of(const OpenItem& file, const std::string& shown);
Walk walk_folder(const OpenItem& folder);
Walk walk_archive(const OpenItem& file);
Walk walk_archive(std::string_view bytes);

}  // namespace sungka::arena
