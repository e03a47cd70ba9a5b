#include "life/system/processes.hpp"

#include "life/core/text.hpp"
#include "life/system/descriptor.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

namespace life {
namespace {

/// Returns the child's process id, or 0 on failure.
pid_t spawn_writing_to(int output, std::vector<std::string> command)
{
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int fault = posix_spawnp(&child, words[0], &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    return fault == 0 ? child : 0;
}

std::optional<std::string> read_until_closed(int input, std::chrono::milliseconds patience)
{
    std::string text;
    std::array<char, 4096> chunk{};
    for (pollfd watched{input, POLLIN, 0};
         poll(&watched, 1, static_cast<int>(patience.count())) > 0;) {
        const ssize_t count = ::read(input, chunk.data(), chunk.size());
        if (count <= 0) {
            return text;
        }
        text.append(chunk.data(), count);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> output_of_program(const std::vector<std::string>& command,
                                             std::chrono::milliseconds patience)
{
    std::array<int, 2> ends{};
    if (is_guest() || pipe2(ends.data(), O_CLOEXEC) != 0) {
        return std::nullopt;
    }
    const Descriptor reading(ends[0]);
    Descriptor writing(ends[1]);
    const pid_t child = spawn_writing_to(writing.get(), command);
    writing.close();
    if (child == 0) {
        return std::nullopt;
    }
    const auto output = read_until_closed(reading.get(), patience);
    if (!output) {
        kill(child, SIGKILL);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0 ? output : std::nullopt;
}

std::string starter_of_session(int process)
{
    constexpr std::string_view parent_field = "\nPPid:";
    const std::string leader =
        read_file_start(fmt::format("/proc/{}/status", getsid(process)), 512);
    const std::size_t field = leader.find(parent_field);
    if (field == std::string::npos) {
        return {};
    }
    const long parent = std::strtol(&leader[field + parent_field.size()], nullptr, 10);
    return std::string(trimmed(read_file_start(fmt::format("/proc/{}/comm", parent), 64)));
}

void stop_job_for_shell()
{
    if (!is_guest()) {
        kill(0, SIGTSTP);
    }
}

void stop_this_process()
{
    if (!is_guest()) {
        raise(SIGSTOP);
    }
}

} // namespace life
