#include "arena/remote/worker.hpp"

#include "arena/base/files.hpp"
#include "arena/base/stop_signals.hpp"
#include "arena/cli/commands.hpp"
#include "arena/config/nats_config.hpp"
#include "arena/config/sandbox_config.hpp"
#include "arena/process/sandbox_trials.hpp"

namespace sungka::arena {
namespace {

int serve(const Arguments& arguments) {
    const WorkerSettings worker = read_worker_settings(arguments.flags);
    make_folders(worker.cache);
    const auto launcher =
        make_launcher(worker.sandbox, {worker.cache, worker.nats.credentials, worker.nats.key});
    const StopSignals signals;
    run_worker(worker, *launcher, signals.token());
    return signals.exit_status();
}

}  // namespace

Command worker_command() {
    return {
        "worker",
        "",
        "Play games for the runs that were started with --nats",
        "It serves every run on that server until it is stopped, with their bots in the sandbox.",
        "sungka worker --nats nats://192.0.2.10:4222",
        join_keys(nats_keys, worker_keys, sandbox_keys),
        serve};
}

}  // namespace sungka::arena
