#include "arena/remote/nats_options.hpp"

#include <fcntl.h>

#include <climits>

#include <fmt/core.h>

#include "arena/base/cache_folder.hpp"
#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/base/machine.hpp"
#include "arena/sandbox/sandbox_options.hpp"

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
    // Refuse a URL with no host: its password would be taken for the port, and shown in messages.
    const std::string address = NatsSettings{url}.host_and_port();
    const std::size_t colon = address.ends_with(']') ? std::string::npos : address.rfind(':');
    if (address.empty() || address.find(',') != std::string::npos ||
        (colon != std::string::npos && !to_number<std::uint16_t>(address.substr(colon + 1)))) {
        throw InputError(setting.label() +
                         " must be one URL, as in nats://USER:PASSWORD@HOST:4222");
    }
    return url;
}

/// Checks the file here, because libnats gives a less helpful error if it cannot read one.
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
        for (const OptionSpec& key : nats_flags) {
            if (const Setting* given = settings.find(key.name)) {
                throw InputError(given->label() + " needs --nats");
            }
        }
        return std::nullopt;
    }
#ifdef SUNGKA_WITHOUT_NATS
    throw InputError(url->label() +
                     " needs libnats, and this sungka was built without it. Install libnats 3.4 "
                     "or later (Debian's libnats-dev), and build again");
#endif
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
    WorkerSettings worker{.nats = *nats,
                          .name = settings.text("name").value_or(default_name()),
                          .cores = read_concurrency(settings).value_or(usable_cores()),
                          .affinity = settings.flag("affinity"),
                          .cache = settings.path("cache").value_or(cache_folder("files"))};
    if (worker.name.empty() || worker.name.size() > longest_name ||
        worker.name != printable(worker.name)) {
        throw InputError(fmt::format("--name must be 1 to {} bytes of plain text", longest_name));
    }
    if (worker.cache.empty()) throw InputError("there is no home folder, so give --cache DIR");
    worker.cache = absolute_path(worker.cache);
    worker.cache_mb = settings.number("cache-mb", 0, 1 << 24).value_or(worker.cache_mb);

    if (!settings.flag("no-sandbox")) {
        worker.sandbox = read_sandbox_settings(settings);
        return worker;
    }
    for (const OptionSpec& key : sandbox_flags) {
        if (const Setting* given = settings.find(key.name)) {
            throw InputError(given->label() + " has no meaning with --no-sandbox");
        }
    }
    return worker;
}

}  // namespace sungka::arena
