#pragma once

#include "life/console/reply.hpp"

namespace life {

/// What standard output can show, going by its kind, TERM, NO_COLOR and the locale.
Surface standard_output_surface(bool json);

/// As text or JSON. Throws Error if standard output cannot be written.
void print_page(const Page& page, const Surface& surface);
/// On standard error.
void print_fault(const Message& fault);
void print_fault(Message::Tone tone, const Page& page);
void print_bytes(std::string_view bytes);

} // namespace life
