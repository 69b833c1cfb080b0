#include "arena/server/pages.hpp"

#include <filesystem>

#include "arena/base/digest.hpp"
#include "arena/server/call.hpp"
#include "arena/server/server_state.hpp"

namespace sungka::arena {
namespace {

const std::map<std::string, std::string> page_types{{".html", "text/html; charset=utf-8"},
                                                    {".js", "text/javascript; charset=utf-8"},
                                                    {".css", "text/css; charset=utf-8"},
                                                    {".svg", "image/svg+xml"}};

HttpResponse page_at(const Call& call, const std::string& path) {
    const auto found = call.server.pages.find(path);
    if (found == call.server.pages.end()) throw Refusal::no_such("file");
    const HttpResponse& page = found->second;
    // A proxy that compresses may mark the tag as weak.
    const bool is_cached = call.request.header("if-none-match").find(page.headers.at("ETag")) !=
                           std::string_view::npos;
    return is_cached ? HttpResponse{.status = 304, .headers = page.headers} : page;
}

}  // namespace

std::map<std::string, HttpResponse> read_pages() {
    std::map<std::string, HttpResponse> pages;
    for (const auto& [prefix, folder] :
         {std::pair("page/", "server-pages"), std::pair("site/", "site")}) {
        for (const std::filesystem::path file : files_below(shipped_path(folder))) {
            const auto type = page_types.find(file.extension());
            if (type == page_types.end()) continue;
            const std::string text = read_file(file);
            pages[prefix + file.filename().native()] = {
                200,
                type->second,
                text,
                {{"ETag", '"' + sha256(text).substr(0, 16) + '"'}, {"Cache-Control", "no-cache"}}};
        }
    }
    return pages;
}

std::vector<Route> page_routes() {
    return {{"GET", "", Audience::everyone,
             [](Call& call) { return page_at(call, "page/index.html"); }},
            {"GET", "page/*", Audience::everyone,
             [](Call& call) { return page_at(call, "page/" + call.argument); }},
            {"GET", "site/*", Audience::everyone,
             [](Call& call) { return page_at(call, "site/" + call.argument); }},
            {"GET", "healthz", Audience::everyone,
             [](Call&) { return json_response(JsonObject().add("ok", true)); }}};
}

}  // namespace sungka::arena
