#include "arena/sandbox/sandbox_options.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/bot_homes.hpp"
#include "arena/sandbox/sandbox_view.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// The [limits] table. The same keys outside the table override it.
Settings limits_of(const Settings& settings) {
    Settings limits;
    for (const Settings* table : settings.tables_named("limits")) {
        table->allow_only(sandbox_limit_flags);
        for (const Setting& limit : table->entries) limits.set(limit);
    }
    for (const OptionSpec& key : sandbox_limit_flags) {
        if (const Setting* limit = settings.find(key.name)) limits.set(*limit);
    }
    return limits;
}

std::string shown_folder(const Setting& setting, const std::string& name) {
    std::error_code missing;
    const fs::path folder = fs::canonical(fs::path(setting.folder) / name, missing);
    if (!fs::is_directory(folder) || !folder.has_relative_path()) {
        throw InputError(setting.label() + " must be a folder other than /, not " + quote(name));
    }
    return folder;
}

void use_visible_interpreter(Entrant& bot, const SandboxView& view) {
    std::string& program = bot.program.command[0];
    if (view.shows(program) || find_named(bot.program, program) != nullptr) return;
    const std::string systems = view.find_interpreter(program);
    if (systems.empty()) {
        throw InputError(fmt::format(
            "bot {} needs {}, which the sandbox does not show. Name its folder in --sandbox-show",
            quote(bot.name), program));
    }
    const std::string environment = environment_holding(program);
    log::warn(fmt::format(
        "the sandbox does not show {}, so bot {} runs with {}{}", program, quote(bot.name), systems,
        environment.empty() ? ""
                            : ". To give it its environment, add after the bot: " +
                                  shell_word("files=" + environment)));
    program = systems;
}

}  // namespace

SandboxSettings read_sandbox_settings(const Settings& settings) {
    SandboxSettings sandbox;
    const Settings limits = limits_of(settings);
    sandbox.memory_mb = limits.number("memory-mb", 16, 1 << 24).value_or(sandbox.memory_mb);
    sandbox.processes = limits.number("processes", 1, 30'000).value_or(sandbox.processes);
    if (const Setting* shown = settings.find("sandbox-show")) {
        for (const std::string& name : shown->values) {
            sandbox.shown.push_back(shown_folder(*shown, name));
        }
    }
    if (const Setting* accepted = settings.find("accept-missing")) {
        for (const std::string& list : accepted->values) {
            for (const std::string_view word : split(list, ',')) {
                sandbox.accepted_missing.insert(enum_named<Protection>(accepted->label(), word));
            }
        }
    }
    return sandbox;
}

void read_sandbox(const Settings& settings, Plan& plan) {
    if (!settings.flag("sandbox")) {
        const Settings limits = limits_of(settings);
        for (const OptionSpec& key : sandbox_flags) {
            const Setting* given = (limits.has(key.name) ? limits : settings).find(key.name);
            if (given != nullptr) throw InputError(given->label() + " needs --sandbox");
        }
        return;
    }
    plan.sandbox = read_sandbox_settings(settings);
    use_visible_interpreters(plan);
}

void write_sandbox(TomlWriter& toml, const SandboxSettings& sandbox) {
    toml.add_true("sandbox");
    toml.add("memory-mb", sandbox.memory_mb);
    toml.add("processes", sandbox.processes);
    toml.add("sandbox-show", sandbox.shown);
}

void use_visible_interpreters(Plan& plan) {
    if (!plan.sandbox) return;
    const SandboxView view(plan.sandbox->shown, {});
    for (Entrant& bot : plan.entrants) use_visible_interpreter(bot, view);
}

}  // namespace sungka::arena
