#include "arena/process/watched_enclosure.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <cstring>
#include <thread>

#include "arena/base/errors.hpp"
#include "arena/process/file_calls.hpp"

namespace sungka::arena {
namespace {

// From Linux 5.19 and 6.6, which older headers lack. Older kernels refuse them harmlessly.
constexpr unsigned wait_killable_flag = 1U << 5;
constexpr unsigned long set_flags_request = SECCOMP_IOW(4, __u64);
constexpr std::uint64_t wake_on_same_core_flag = 1;

/// Filters the calling thread. Returns the descriptor on which its calls are reported, or -1.
int install_filter(const sock_fprog& filter) noexcept {
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return -1;
    // Without SPEC_ALLOW, kernels before 5.16 slow a filtered program with Spectre mitigations.
    constexpr unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    long listener =
        ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | wait_killable_flag, &filter);
    if (listener < 0) listener = ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
    return static_cast<int>(listener);
}

/// One byte with room for one descriptor, as sendmsg and recvmsg take it.
struct DescriptorMessage {
    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))]{};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = control,
                  .msg_controllen = sizeof control};
};

bool send_descriptor(int socket, int descriptor) noexcept {
    DescriptorMessage message;
    cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
    rights->cmsg_len = CMSG_LEN(sizeof descriptor);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    return ::syscall(SYS_sendmsg, socket, &message.header, MSG_NOSIGNAL) == 1;
}

/// The result is closed if no descriptor came, or if we are at the limit of open files.
Descriptor receive_descriptor(int socket) {
    DescriptorMessage message;
    ssize_t count = 0;
    do {
        count = ::recvmsg(socket, &message.header, MSG_CMSG_CLOEXEC);
    } while (count < 0 && errno == EINTR);
    const cmsghdr* rights = count == 1 ? CMSG_FIRSTHDR(&message.header) : nullptr;
    int descriptor = -1;
    if (rights != nullptr) std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
    return Descriptor(descriptor);
}

FileReply reply_to(const seccomp_notif& notice, FileWatch& watch) {
    if (watch.paused) return {};
    try {
        const auto call = decode_file_call(notice);
        return call ? watch.see(*call) : FileReply{};
    } catch (const std::exception&) {
        watch.missed_calls = true;
        return {};
    }
}

void answer_one_call(int listener, FileWatch& watch) {
    seccomp_notif notice{};
    if (::ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) return;  // its thread has died
    const FileReply reply = reply_to(notice, watch);
    seccomp_notif_resp response{.id = notice.id, .error = -reply.error};
    if (!reply.replaces_call) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    if (reply.file.is_open()) {
        const bool closes_on_exec = (::fcntl(reply.file.get(), F_GETFD) & FD_CLOEXEC) != 0;
        const seccomp_notif_addfd copy{.id = notice.id,
                                       .srcfd = static_cast<__u32>(reply.file.get()),
                                       .newfd_flags = closes_on_exec ? O_CLOEXEC : 0U};
        response.val = ::ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &copy);
        if (response.val < 0) response = {.id = notice.id, .error = -errno};
    }
    ::ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

class WatchedEnclosure final : public Enclosure {
public:
    WatchedEnclosure(std::unique_ptr<Enclosure> inner, std::shared_ptr<FileWatch> watch)
        : inner_(std::move(inner)),
          watch_(std::move(watch)),
          filter_(file_call_filter(watch_->scope())) {
        int ends[2];
        if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
            throw_system_error("cannot watch a bot's files", errno);
        }
        our_end_ = Descriptor(ends[0]);
        childs_end_ = Descriptor(ends[1]);
        // Start the thread now: the child's execve waits for an answer, and `spawn` waits for
        // execve.
        thread_ = std::thread([this] { serve(); });
    }

    ~WatchedEnclosure() override {
        ::shutdown(our_end_.get(), SHUT_RDWR);
        thread_.join();
    }

    int enter() noexcept override {
        if (const int error = inner_->enter()) return error;
        const int listener = install_filter(filter_);
        if (listener < 0 || !send_descriptor(childs_end_.get(), listener)) return errno;
        ::syscall(SYS_close, listener);
        // If the arena has no descriptor left for the listener, that is the machine's fault.
        char receipt = '-';
        ::syscall(SYS_close, our_end_.get());
        ::syscall(SYS_read, childs_end_.get(), &receipt, 1);
        return receipt == '+' ? 0 : EMFILE;
    }

    void adopt(pid_t child) override { inner_->adopt(child); }
    Duration cpu_time() override { return inner_->cpu_time(); }
    bool is_idle() override { return inner_->is_idle(); }
    void freeze() override { inner_->freeze(); }
    void thaw() override { inner_->thaw(); }
    std::optional<std::string> limit_passed() override { return inner_->limit_passed(); }
    bool killed_by_machine(std::optional<int> status) override {
        return inner_->killed_by_machine(status);
    }
    int status_of_program(int status) const override { return inner_->status_of_program(status); }
    void kill_all() noexcept override { inner_->kill_all(); }

private:
    void serve() {
        const Descriptor listener = receive_descriptor(our_end_.get());
        if (!listener.is_open()) return void(::send(our_end_.get(), "-", 1, MSG_NOSIGNAL));
        ::send(our_end_.get(), "+", 1, MSG_NOSIGNAL);
        ::ioctl(listener.get(), set_flags_request, wake_on_same_core_flag);
        pollfd watched[] = {{listener.get(), POLLIN, 0}, {our_end_.get(), POLLIN, 0}};
        while (::poll(watched, 2, -1) >= 0 || errno == EINTR) {
            if (watched[1].revents != 0 || (watched[0].revents & POLLHUP) != 0) return;
            if (watched[0].revents != 0) answer_one_call(listener.get(), *watch_);
        }
    }

    std::unique_ptr<Enclosure> inner_;
    std::shared_ptr<FileWatch> watch_;
    const sock_fprog& filter_;
    Descriptor our_end_;  ///< shutting it down ends the thread
    Descriptor childs_end_;
    std::thread thread_;
};

}  // namespace

bool can_watch_files() {
    static const bool can = [] {
        // A filter cannot be removed, so a temporary thread tries one that allows everything.
        sock_filter allow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};
        int error = 0;
        std::thread([&] {
            const Descriptor listener(install_filter({1, &allow}));
            // A kernel that supports FLAG_CONTINUE rejects the unknown id (ENOENT), and not the
            // flag.
            seccomp_notif_resp response{.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
            if (listener.is_open()) ::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
            error = errno;
        }).join();
        if (is_machine_fault(error)) throw_system_error("cannot watch a bot's files", error);
        return error == ENOENT;
    }();
    return can;
}

std::unique_ptr<Enclosure> with_file_watch(std::unique_ptr<Enclosure> enclosure,
                                           std::shared_ptr<FileWatch> watch) {
    if (!watch || !can_watch_files()) return enclosure;
    return std::make_unique<WatchedEnclosure>(std::move(enclosure), std::move(watch));
}

}  // namespace sungka::arena
