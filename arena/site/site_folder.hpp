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

/// Whether a site has been written for the run.
bool has_site(const std::string& run_folder);

/// A digest of the shipped page, which changes when a release changes the page.
const std::string& page_version();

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

    bool has_page() const;

    /// Copies the shipped page. Its scripts and styles get addresses that no cache has seen with
    /// other contents.
    void install_page() const;

    /// Removes the data that an earlier writer left.
    void remove_old_data() const;

private:
    std::string path_;
    Descriptor lock_;
    std::set<std::string> written_;
};

/// A long list in files of `size` ids each, so that the page loads only what it shows and a live
/// run rewrites only the last file.
class ChunkedList {
public:
    /// Each file names its `edition` and its last id, so that the page can tell an outdated copy.
    ChunkedList(SiteFolder& folder, std::string name, int size, std::string edition)
        : folder_(folder), name_(std::move(name)), size_(size), edition_(std::move(edition)) {}

    /// Ids begin at 1 and rise. There may be gaps.
    void add(std::int64_t id, std::string_view json);
    void flush();

    int size() const { return size_; }
    std::int64_t count() const { return count_; }
    std::int64_t last_id() const { return last_id_; }
    std::int64_t chunk_of(std::int64_t id) const { return (id - 1) / size_; }

    /// The numbers of the chunks that hold anything.
    const std::set<std::int64_t>& chunks() const { return chunks_; }

private:
    SiteFolder& folder_;
    std::string name_;
    int size_;
    std::string edition_;
    std::int64_t count_ = 0;
    std::int64_t last_id_ = 0;
    std::set<std::int64_t> chunks_;
    std::string items_;
    bool unwritten_ = false;
};

}  // namespace sungka::arena
