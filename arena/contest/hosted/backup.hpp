/// A tar archive of a hosted contest at one moment. Unpacked, it serves as the contest's folder.
#pragma once

#include <deque>

#include "arena/base/descriptor.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/contest/hosted/hosting.hpp"
#include "arena/submission/archive_writer.hpp"

namespace sungka::arena {

/// The stores are copied first. Every file that they name was written before, and never changes.
class Backup {
public:
    explicit Backup(const Hosting& hosting);

    /// The next piece of the archive. Empty at its end.
    std::string next();

private:
    struct Item {
        std::string name;
        std::string path;
    };

    void add_store(const std::string& folder, const std::string& prefix);
    void add_tree(const std::string& path, const std::string& name);
    void begin_item(const Item& item);

    TemporaryFolder copies_;
    std::deque<Item> items_;
    ArchiveWriter tar_{ArchiveWriter::Kind::tar};
    Descriptor file_;
    std::size_t unread_ = 0;
    bool is_closed_ = false;
};

}  // namespace sungka::arena
