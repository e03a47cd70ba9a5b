#pragma once

#include <sys/ioctl.h>

namespace life {

/// A new descriptor for the terminal that standard output is on, or -1.
int open_output_terminal();

/// A size that the terminal does not report is 0. A guest's window is cut down to guest_limits.
winsize terminal_size(int terminal);

} // namespace life
