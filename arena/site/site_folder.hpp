/// The files of a site. `file://` blocks fetch, so each piece of data is a script that hands its
/// value to the page.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "arena/base/descriptor.hpp"
#include "arena/base/errors.hpp"

namespace sungka::arena {

/// Another program is writing this site.
class SiteBusy : public InputError {
public:
    using InputError::InputError;
};

/// The site's address, to open in a browser.
std::string site_address(const std::string& run_folder);

/// The constructor locks the folder against other writers.
class SiteFolder {
public:
    explicit SiteFolder(const std::string& run_folder);

    /// Throws SiteBusy. It does nothing if this object has the lock.
    void lock();
    void unlock() { lock_.close(); }

    void write_data(const std::string& name, std::string_view json);

    /// Whether the site has what `write_data` writes for these arguments.
    bool holds(const std::string& name, std::string_view json) const;

    /// Copies the shipped page, and removes the data that an earlier writer left.
    void install_page() const;

private:
    std::string path_;
    Descriptor lock_;
    std::set<std::string> written_;
};

/// A long list in files of `size` ids each, so that the page loads only what it shows and a live
/// run rewrites only the last file.
class ChunkedList {
public:
    ChunkedList(SiteFolder& folder, std::string name, int size)
        : folder_(folder), name_(std::move(name)), size_(size) {}

    /// Ids begin at 1 and rise. There may be gaps.
    void add(std::int64_t id, std::string_view json);
    void flush();

    int size() const { return size_; }
    std::int64_t chunk_of(std::int64_t id) const { return (id - 1) / size_; }

    /// The numbers of the chunks that hold anything.
    const std::set<std::int64_t>& chunks() const { return chunks_; }

private:
    SiteFolder& folder_;
    std::string name_;
    int size_;
    std::set<std::int64_t> chunks_;
    std::string items_;
    bool unwritten_ = false;
};

}  // namespace sungka::arena
