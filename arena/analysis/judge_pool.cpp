#include "arena/analysis/judge_pool.hpp"

#include <utility>

#include "arena/analysis/game_judge.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t games_for_each_thread = 64;

}  // namespace

JudgePool::JudgePool(const JudgeSettings& settings, const Rules& rules, int threads) {
    for (int index = 0; index < threads; ++index) {
        threads_.emplace_back([this, &settings, rules](const std::stop_token& stop) {
            try {
                work(settings, rules, stop);
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                if (!finished_.failure) finished_.failure = std::current_exception();
            }
        });
    }
}

JudgePool::~JudgePool() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

bool JudgePool::has_room() {
    const std::scoped_lock lock(mutex_);
    return unfinished_ < games_for_each_thread * threads_.size();
}

void JudgePool::submit(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    ++unfinished_;
    job_added_.notify_one();
}

JudgePool::Finished JudgePool::collect() {
    std::unique_lock lock(mutex_);
    job_finished_.wait_for(lock, std::chrono::milliseconds(100),
                           [this] { return jobs_.empty() && finished_.games > 0; });
    return std::exchange(finished_, {});
}

void JudgePool::work(const JudgeSettings& settings, const Rules& rules,
                     const std::stop_token& stop) {
    GameJudge judge(settings, rules, stop);
    std::unique_lock lock(mutex_);
    while (job_added_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        const std::vector<MoveVerdict> verdicts = judge.judge(job.game, job.only);
        const std::string course = course_of(job.game);
        lock.lock();
        for (const Side side : {Side::south, Side::north}) {
            if (job.only && side != *job.only) continue;
            SideVerdicts& own = finished_.sides.emplace_back(SideVerdicts{course, side});
            for (const MoveVerdict& verdict : verdicts) {
                if (job.game.plies[verdict.ply - 1].side == side) own.verdicts.push_back(verdict);
            }
        }
        ++finished_.games;
        --unfinished_;
        job_finished_.notify_one();
    }
}

}  // namespace sungka::arena
