#include "bots/sigay/checksummed_file.hpp"

#include <unistd.h>

#include <bit>
#include <cstring>
#include <fstream>

#include <sungka/error.hpp>
#include <sungka/random.hpp>

#include "engine/text.hpp"

namespace sungka::sigay {
namespace {

constexpr std::size_t longest_first_line = 256;

std::uint64_t checksum(std::string_view bytes, std::uint64_t sum) {
    sum = mix_bits(sum ^ bytes.size());
    for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), 8);
        if (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
        sum = mix_bits(sum ^ word);
    }
    for (const unsigned char byte : bytes) sum = mix_bits(sum ^ byte);
    return sum;
}

std::uint64_t checksum(const FileContents& contents) {
    return checksum(contents.bytes, checksum(contents.label, 1));
}

}  // namespace

std::string checksummed_header(std::string_view kind, const FileContents& contents) {
    return std::string(kind) + ' ' + std::to_string(checksum(contents)) + ' ' +
           std::string(contents.label) + '\n';
}

void require_kind(std::string_view kind, std::string_view file) {
    const std::size_t line_end = file.substr(0, longest_first_line).find('\n');
    if (line_end == std::string_view::npos || Words(file.substr(0, line_end)).next() != kind) {
        throw InputError("it is not a " + std::string(kind) + " file");
    }
}

FileContents parse_checksummed(std::string_view kind, std::string_view file) {
    require_kind(kind, file);
    const std::size_t line_end = file.find('\n');
    Words words(file.substr(0, line_end));
    words.next();
    const auto sum = to_number<std::uint64_t>(words.next());
    const FileContents contents{words.rest(), file.substr(line_end + 1)};
    if (sum != checksum(contents)) throw InputError("it is damaged: the checksum does not match");
    return contents;
}

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw InputError(error.message());
    if (size > most_bytes) throw InputError("it is too large");
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw InputError("it cannot be read");
    }
    return bytes;
}

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)) {
    const std::filesystem::path folder = path_.has_parent_path() ? path_.parent_path() : ".";
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error && ::access(folder.c_str(), W_OK) != 0) error = {errno, std::generic_category()};
    if (error) throw InputError("cannot write " + path_.string() + ": " + error.message());
    if (!path_.has_filename() ||
        (std::filesystem::exists(path_) && !std::filesystem::is_regular_file(path_))) {
        throw InputError("cannot write " + quote(path_.string()) + ": it is not a plain file");
    }
}

void AtomicFile::write(std::string_view head, std::string_view rest) const {
    const std::string draft = path_.string() + '.' + std::to_string(::getpid());
    std::ofstream file(draft, std::ios::binary);
    (file << head << rest).flush();
    if (!file) {
        const int cause = errno;
        std::filesystem::remove(draft);
        throw std::system_error(cause, std::generic_category(), "cannot write " + path_.string());
    }
    std::filesystem::rename(draft, path_);
}

}  // namespace sungka::sigay
