#pragma once

#include "life/system/club/sql.hpp"
#include "life/system/descriptor.hpp"

namespace life {

/// Carries lists of tables between two processes of this program. It throws Error once the other
/// has gone. A message that there was no memory for is skipped, so the link stays usable.
class MessageLink {
public:
    explicit MessageLink(int socket) : socket_(socket) {}

    void send(const std::vector<Table>& message);
    std::vector<Table> receive();
    void close() { socket_.close(); }

private:
    void read_exactly(void* bytes, std::size_t size);

    Descriptor socket_;
};

} // namespace life
