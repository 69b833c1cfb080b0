#include "arena/remote/worker.hpp"

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/cli/commands.hpp"
#include "arena/remote/nats_options.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_options.hpp"

namespace sungka::arena {
namespace {

int serve(const Arguments& arguments) {
    const WorkerSettings worker = read_worker_settings(arguments.flags);
    make_folders(worker.cache);
    const auto launcher =
        make_launcher(worker.sandbox, {worker.cache, worker.nats.credentials, worker.nats.key});
#ifndef SUNGKA_WITHOUT_NATS  // without it, the settings were refused
    run_worker(worker, *launcher, arguments.stop_token());
#endif
    throw Stopped();  // run_worker returns only after a stop request
}

}  // namespace

Command worker_command() {
    return {
        "worker",
        "",
        "Play games for the runs that were started with --nats",
        "It serves every run on that server until it is stopped, with their bots in the sandbox.",
        "sungka worker --nats nats://192.0.2.10:4222",
        join_flags(nats_flags, worker_flags, sandbox_flags),
        serve};
}

}  // namespace sungka::arena
