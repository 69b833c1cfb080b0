#include "arena/remote/wire.hpp"

#include "arena/model/json_forms.hpp"

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Announcement, id, version, cores, sandbox, ended)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Presence, name, slots, refusal, leaving)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ListedFile, suffix, sha256)

namespace {

template <class Value>
Value decode(std::string_view text) {
    return read_json(text, [](const json& value) { return value.get<Value>(); });
}

bool is_hexadecimal(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Ids and hashes become parts of subjects and of paths.
void require_hexadecimal(const std::string& word) {
    if (!is_hexadecimal(word)) throw InputError(quote(word) + " is not hexadecimal");
}

}  // namespace

RunNames::RunNames(const std::string& run_id)
    : id(run_id),
      work_stream("SUNGKA_" + id),
      work_subjects("sungka.run." + id + ".*"),
      jobs{work_stream, "jobs", "sungka.run." + id + ".jobs"},
      results{work_stream, "results", "sungka.run." + id + ".results"},
      file_stream(work_stream + "_FILES"),
      file_prefix("sungka.files." + id + '.'),
      presence_subject("sungka.workers." + id) {
    require_hexadecimal(id);
}

std::optional<std::string> run_of_stream(std::string_view name) {
    constexpr std::size_t id_length = 32;  // that of fresh_seed()
    const std::string id(name.substr(name.find('_') + 1, id_length));
    if (id.size() != id_length || !is_hexadecimal(id)) return std::nullopt;
    const RunNames names(id);
    if (name != names.work_stream && name != names.file_stream) return std::nullopt;
    return id;
}

std::string encode(const Announcement& announcement) {
    return json_text(announcement);
}

std::string encode(const Presence& presence) {
    return json_text(presence);
}

std::string encode(const std::vector<ListedFile>& listing) {
    return json_text(listing);
}

Announcement decode_announcement(std::string_view text) {
    return decode<Announcement>(text);
}

Presence decode_presence(std::string_view text) {
    return decode<Presence>(text);
}

std::vector<ListedFile> decode_listing(std::string_view text) {
    auto listing = decode<std::vector<ListedFile>>(text);
    for (const ListedFile& file : listing) require_hexadecimal(file.sha256);
    return listing;
}

}  // namespace sungka::arena
