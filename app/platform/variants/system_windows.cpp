#include <uv.h>
#include <windows.h>

#include <cstdlib>

#include "platform/system.hpp"

namespace dapple {

// Arguments, variables and paths are UTF-8 already, by packaging/dapple.manifest.
void prepareProcess() {
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // Or an ffmpeg.exe in the folder that is being graded would run in place of the real one.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
}

bool ignoresHangUps() { return false; }

void signalFamily(int id, int number) { uv_kill(id, number); }

void dieOfSignal(int /*number*/) { std::_Exit(static_cast<int>(STATUS_CONTROL_C_EXIT)); }

}  // namespace dapple
