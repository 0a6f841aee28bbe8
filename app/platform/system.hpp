// What POSIX and Windows do differently, and libuv does not cover.
#pragma once

namespace dapple {

/// Makes a closed pipe or a limit on file size fail the write, rather than end the program, and
/// makes a terminal show UTF-8. It may be called again.
void prepareProcess();

/// As under `nohup`.
bool ignoresHangUps();

/// Sends SIGINT or SIGKILL to a child and, where the system can, to the child's children.
void signalFamily(int id, int number);

/// Ends the program in the way that tells a shell to leave its loop too.
void dieOfSignal(int number);

}  // namespace dapple
