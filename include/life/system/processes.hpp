#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace life {

// For a guest, these do nothing.

/// Runs a program from PATH, without a shell or the terminal, and returns what it printed. Nothing
/// if it failed, or was killed for printing nothing during `patience`.
std::optional<std::string> output_of_program(const std::vector<std::string>& command,
                                             std::chrono::milliseconds patience);

/// The name of the program, such as sshd or a terminal, that started this process's session.
/// Process 0 is our own. Empty if /proc does not say.
std::string starter_of_session(int process);

/// Sends SIGTSTP to the whole job, as ^Z would.
void stop_job_for_shell();
/// Stops this process until it is continued, even where no shell would do that.
void stop_this_process();

} // namespace life
