// Starts the real program under its own Xvfb and works it with xdotool, as a user would.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "base/image.hpp"
#include "support/folders.hpp"

namespace dapple::test {

struct Widget {
    glm::ivec2 corner{0};
    glm::ivec2 size{0};
    std::string value;

    /// A point inside it, by its share of each side.
    glm::ivec2 at(glm::vec2 share = {0.5f, 0.5f}) const;
};

/// By the names that ui/widgets/widget_map.hpp gives. A repeated name gets "@2", "@3" and so on.
using Widgets = std::map<std::string, Widget>;

struct DriverOptions {
    std::vector<std::string> arguments;
    glm::ivec2 screen{1280, 720};
    int displayScale = 1;
    std::map<std::string, std::string> environment;
    bool settles = true;  ///< Whether the first picture is ever finished.
};

/// Commands for Driver::xdotool, which can follow each other.
std::vector<std::string> clickCommand(glm::ivec2 point, int button);
std::vector<std::string> dragCommand(glm::ivec2 from, glm::ivec2 to, int button);
std::vector<std::string> resizeCommand(glm::ivec2 size);

/// Every action returns once the window has taken it and shown the result. A wait that runs out,
/// or a program that dies, throws with the program's output and the names on show.
class Driver {
public:
    /// Once input has been taken, a shader may still be compiling, or a file loading.
    enum class Until { Taken, Finished };

    /// `home` is the program's working and home folder, so a second driver finds the first's files.
    explicit Driver(const ScratchFolder& home, const DriverOptions& options = {});
    ~Driver();

    Widgets widgets() const;
    bool has(const std::string& name) const;
    /// Waits for it to appear.
    Widget widget(const std::string& name) const;
    std::string value(const std::string& name) const { return widget(name).value; }
    void waitUntil(const std::string& what, const std::function<bool()>& condition) const;
    /// Waits for a notice that contains `part`, and gives its text.
    std::string notice(const std::string& part) const;

    void hover(glm::ivec2 point);
    /// Buttons are X's: 1 left, 2 middle, 3 right, 4 and 5 the wheel.
    void click(glm::ivec2 point, int button = 1);
    void click(const std::string& name, int button = 1) { click(widget(name).at(), button); }
    void drag(glm::ivec2 from, glm::ivec2 to, int button = 1);
    /// As xdotool spells them, such as "ctrl+z" or "space"; several are parted by blanks.
    void press(const std::string& keys);
    /// Presses one key and does not wait, for a window that may never answer.
    void pressAndLeave(const std::string& key) const;
    void type(const std::string& text);
    /// Clicks a field, replaces its text and presses Enter.
    void enter(const std::string& name, const std::string& text);
    void chooseMenu(const std::string& menu, const std::string& item);
    void resize(glm::ivec2 size);
    /// Any other xdotool commands.
    void xdotool(const std::vector<std::string>& arguments, Until until = Until::Finished);

    /// Presses F12 and reads the file.
    Image capture();
    /// The whole screen, panels included. It is also written to `png`, if that is given.
    Image screenshot(const Path& png = {}) const;

    /// What the program has printed.
    std::string output() const;
    bool running() const;
    /// Waits for the program to end, and gives its exit status.
    int waitForExit();
    /// As `kill -9` does.
    void kill();
    int processId() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple::test
