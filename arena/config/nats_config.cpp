#include "arena/config/nats_config.hpp"

#include <fcntl.h>

#include <climits>

#include <fmt/core.h>

#include "arena/base/cache_folder.hpp"
#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/base/machine.hpp"
#include "arena/config/keys.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/sandbox_config.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t longest_name = 100;

std::string url_of(const Setting& setting) {
    std::string url(trim(setting.text()));
    if (url.starts_with('@')) {
        const std::string path = absolute_path(std::exchange(url, {}).substr(1), setting.folder);
        read_lines(path, mebibyte, 64 * kibibyte, [&](std::string_view line) {
            line = trim(line);
            if (line.empty() || line.starts_with('#')) return;
            if (!url.empty()) throw InputError("the file must hold one URL and no more");
            url = line;
        });
    }
    // Without its host a URL would be shown with its password, which looks like a port.
    const std::string address = NatsSettings{url}.host_and_port();
    const std::size_t colon = address.ends_with(']') ? std::string::npos : address.rfind(':');
    if (address.empty() || address.find(',') != std::string::npos ||
        (colon != std::string::npos && !to_number<std::uint16_t>(address.substr(colon + 1)))) {
        throw InputError(setting.label() +
                         " must be one URL, as in nats://USER:PASSWORD@HOST:4222");
    }
    return url;
}

/// The library would say less about a file that it cannot read.
std::string readable_file(const Settings& settings, std::string_view key) {
    const auto path = settings.path(key);
    if (path) at_place(settings.find(key)->label(), [&] { open_file(*path, O_RDONLY); });
    return path.value_or("");
}

std::string default_name() {
    char host[HOST_NAME_MAX + 1]{};
    ::gethostname(host, HOST_NAME_MAX);
    return fmt::format("{}-{}", host, ::getpid());
}

}  // namespace

std::optional<NatsSettings> read_nats_settings(const Settings& settings) {
    const Setting* url = settings.find("nats");
    if (url == nullptr) {
        for (const Key& key : nats_keys) {
            if (const Setting* given = settings.find(key.name)) {
                throw InputError(given->label() + " needs --nats");
            }
        }
        return std::nullopt;
    }
    if (settings.has("nats-cert") != settings.has("nats-key")) {
        throw InputError("--nats-cert and --nats-key go together");
    }
    return NatsSettings{url_of(*url), readable_file(settings, "nats-creds"),
                        readable_file(settings, "nats-ca"), readable_file(settings, "nats-cert"),
                        readable_file(settings, "nats-key")};
}

WorkerSettings read_worker_settings(const Settings& settings) {
    const auto nats = read_nats_settings(settings);
    if (!nats) throw InputError("sungka worker needs --nats URL");
    const RunOptions options = read_run_options(settings);
    WorkerSettings worker{.nats = *nats,
                          .name = settings.text("name").value_or(default_name()),
                          .cores = options.concurrency.value_or(usable_cores()),
                          .affinity = options.affinity,
                          .cache = settings.path("cache").value_or(cache_folder("files"))};
    if (worker.name.empty() || worker.name.size() > longest_name ||
        worker.name != printable(worker.name)) {
        throw InputError(fmt::format("--name must be 1 to {} bytes of plain text", longest_name));
    }
    if (worker.cache.empty()) throw InputError("there is no home folder, so give --cache DIR");
    worker.cache = absolute_path(worker.cache);

    if (!settings.flag("no-sandbox")) {
        worker.sandbox = read_sandbox_settings(settings);
        return worker;
    }
    for (const Key& key : sandbox_keys) {
        if (const Setting* given = settings.find(key.name)) {
            throw InputError(given->label() + " has no meaning with --no-sandbox");
        }
    }
    return worker;
}

}  // namespace sungka::arena
