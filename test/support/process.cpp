#include "test/support/process.hpp"

#include "test/support/scratch.hpp"

#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

namespace life {

std::string life_program()
{
    const char* path = std::getenv("LIFE_PROGRAM");
    if (path == nullptr) {
        throw std::runtime_error("LIFE_PROGRAM is not set: run the tests through make");
    }
    return path;
}

Finished run_program(const std::vector<std::string>& command, const Launch& launch)
{
    const Scratch streams;
    const std::string& folder = launch.folder.empty() ? streams.folder() : launch.folder;
    std::vector<std::string> words{"timeout",
                                   "--kill-after=5",
                                   std::to_string(launch.deadline.count()),
                                   "env",
                                   "-C",
                                   folder,
                                   "XDG_STATE_HOME=" + folder + "/state",
                                   "XDG_CONFIG_HOME=" + folder + "/config"};
    words.insert(words.end(), launch.environment.begin(), launch.environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        arguments[i] = words[i].data();
    }

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, streams.write("in", launch.input).c_str(), O_RDONLY,
                                     0);
    posix_spawn_file_actions_addopen(&files, 1, streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, 2, streams.write("err", "").c_str(), O_WRONLY, 0);
    const auto began = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int failure = posix_spawnp(&child, "timeout", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    rusage usage{};
    if (failure != 0 || wait4(child, &status, 0, &usage) != child) {
        throw std::runtime_error("cannot run " + command.front());
    }
    if (std::chrono::steady_clock::now() - began >= launch.deadline) {
        throw std::runtime_error(command.front() + " was still running at its deadline");
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"),
            streams.read("err"), static_cast<std::size_t>(usage.ru_maxrss) << 10};
}

Finished run_life(std::vector<std::string> arguments, const Launch& launch)
{
    arguments.insert(arguments.begin(), life_program());
    return run_program(arguments, launch);
}

std::uint64_t wakings_of(int process)
{
    std::uint64_t total = 0;
    for (const auto& task :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task")) {
        std::ifstream status(task.path() / "status");
        for (std::string word; status >> word;) {
            std::uint64_t count = 0;
            total += word.ends_with("ctxt_switches:") && status >> count ? count : 0;
        }
    }
    return total;
}

} // namespace life
