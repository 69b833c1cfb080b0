#include "arena/site/site_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cassert>
#include <cctype>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {

namespace {

namespace fs = std::filesystem;

std::string data_path(const std::string& site, const std::string& name) {
    return fmt::format("{}/data/{}.js", site, name);
}

std::string data_script(std::string_view json) {
    return fmt::format("document.currentScript.data={};\n", json);
}

fs::path shipped_page() {
    return shipped_path("site/index.html");
}

/// Puts the page's version after the address of each script and style sheet.
std::string with_versions(std::string html) {
    for (const std::string_view ending : {".js\"", ".css\""}) {
        for (auto at = html.find(ending); at != std::string::npos; at = html.find(ending, at + 1))
            html.insert(at + ending.size() - 1, '?' + page_version());
    }
    return html;
}

}  // namespace

bool has_site(const std::string& run_folder) {
    return path_exists(run_folder + "/site/sungka.lock") &&
           path_exists(run_folder + "/site/index.html");
}

const std::string& page_version() {
    static const std::string version = [] {
        const std::set<fs::path> files(fs::directory_iterator(shipped_page().parent_path()), {});
        std::string contents;
        for (const fs::path& file : files) contents += read_file(file);
        return sha256(contents).substr(0, 12);
    }();
    return version;
}

std::string site_address(const std::string& run_folder) {
    std::string address = "file://";
    for (const unsigned char byte : absolute_path("site/index.html", run_folder)) {
        const bool plain = std::isalnum(byte) != 0 ||
                           std::string_view("/-._~").find(byte) != std::string_view::npos;
        address += plain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
    }
    return address;
}

SiteFolder::SiteFolder(const std::string& run_folder) : path_(run_folder + "/site") {
    lock();
}

void SiteFolder::lock() {
    if (lock_.is_open()) return;
    // The lock's file also marks the folder as ours to overwrite.
    const std::string lock_path = path_ + "/sungka.lock";
    make_folders(path_);
    std::error_code unreadable;
    if (!path_exists(lock_path) && !fs::is_empty(path_, unreadable)) {
        throw InputError(path_ + " holds files that are not a results site. Move them away first");
    }
    lock_ = open_file(lock_path, O_RDWR | O_CREAT);
    make_folders(path_ + "/data");
    if (::flock(lock_.get(), LOCK_EX | LOCK_NB) == 0) return;
    if (errno == EWOULDBLOCK) throw SiteBusy("another arena is writing " + path_);
    throw_system_error("cannot lock " + path_, errno);
}

void SiteFolder::write_data(const std::string& name, std::string_view json) {
    assert(lock_.is_open());
    write_file(data_path(path_, name), data_script(json));
    written_.insert(name);
}

bool SiteFolder::holds(const std::string& name, std::string_view json) const {
    const std::string path = data_path(path_, name);
    return path_exists(path) && read_file(path) == data_script(json);
}

bool SiteFolder::has_page() const {
    return path_exists(path_ + "/index.html");
}

void SiteFolder::install_page() const {
    // The page comes last, so that a browser never opens it before its scripts are there.
    const fs::path page = shipped_page();
    for (const fs::path& shipped : fs::directory_iterator(page.parent_path())) {
        if (shipped != page) write_file(path_ / shipped.filename(), read_file(shipped));
    }
    write_file(path_ / page.filename(), with_versions(read_file(page)));
}

void SiteFolder::remove_old_data() const {
    for (const auto& data : fs::directory_iterator(path_ + "/data")) {
        if (data.path().extension() == ".js" && !written_.contains(data.path().stem())) {
            fs::remove(data.path());
        }
    }
}

void ChunkedList::add(std::int64_t id, std::string_view json) {
    assert(id >= 1 && (chunks_.empty() || chunk_of(id) >= *chunks_.rbegin()));
    if (!chunks_.contains(chunk_of(id))) {
        flush();
        items_.clear();
        chunks_.insert(chunk_of(id));
    }
    if (!items_.empty()) items_ += ',';
    items_ += json;
    ++count_;
    last_id_ = id;
    unwritten_ = true;
}

void ChunkedList::flush() {
    if (!unwritten_) return;
    folder_.write_data(
        fmt::format("{}-{}", name_, *chunks_.rbegin()),
        fmt::format(R"({{"edition":"{}","last":{},"items":[{}]}})", edition_, last_id_, items_));
    unwritten_ = false;
}

}  // namespace sungka::arena
