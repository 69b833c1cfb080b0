#include "arena/submission/archive_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <utility>

#include "arena/base/errors.hpp"

namespace sungka::arena {

struct ArchiveWriter::State {
    std::string output;
    bool is_abandoned = false;
    std::unique_ptr<archive, decltype(&archive_write_free)> handle{archive_write_new(),
                                                                   archive_write_free};

    void add_header(const std::string& name, unsigned mode, std::size_t size,
                    const char* link) const {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), mode);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_entry_set_symlink(entry.get(), link);
        check(archive_write_header(handle.get(), entry.get()));
    }

    void check(la_ssize_t result) const {
        if (result == ARCHIVE_OK || result == ARCHIVE_WARN) return;
        const char* const cause = archive_error_string(handle.get());
        throw MachineError(std::string("cannot make an archive: ") +
                           (cause != nullptr ? cause : ""));
    }
};

ArchiveWriter::ArchiveWriter(Kind kind) : state_(std::make_unique<State>()) {
    archive* const handle = state_->handle.get();
    // Both formats take a name's bytes as they are, whatever the locale.
    state_->check(kind == Kind::zip ? archive_write_set_format_zip(handle)
                                    : archive_write_set_format_gnutar(handle));
    archive_write_set_bytes_in_last_block(handle, 1);
    const auto keep = [](archive*, void* client, const void* bytes, std::size_t count) {
        State& state = *static_cast<State*>(client);
        if (!state.is_abandoned) state.output.append(static_cast<const char*>(bytes), count);
        return static_cast<la_ssize_t>(count);
    };
    state_->check(archive_write_open(handle, state_.get(), nullptr, keep, nullptr));
}

ArchiveWriter::~ArchiveWriter() {
    state_->is_abandoned = true;  // libarchive now fills up an unfinished file, which may be large
}

void ArchiveWriter::begin(const std::string& name, unsigned mode, std::size_t size) {
    state_->add_header(name, mode, size, nullptr);
}

void ArchiveWriter::add_link(const std::string& name, const std::string& target) {
    state_->add_header(name, AE_IFLNK | 0777, 0, target.c_str());
}

void ArchiveWriter::write(std::string_view bytes) {
    const la_ssize_t count = archive_write_data(state_->handle.get(), bytes.data(), bytes.size());
    if (count < 0) state_->check(count);
}

void ArchiveWriter::close() {
    state_->check(archive_write_close(state_->handle.get()));
}

std::string ArchiveWriter::take() {
    return std::exchange(state_->output, {});
}

std::string zip_of(const FileSet& files, const std::string& prefix) {
    ArchiveWriter zip(ArchiveWriter::Kind::zip);
    for (const auto& [name, contents] : files) {
        zip.begin(prefix + name, AE_IFREG | 0644, contents.size());
        zip.write(contents);
    }
    zip.close();
    return zip.take();
}

}  // namespace sungka::arena
