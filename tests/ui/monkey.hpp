// Uses the window at random, a burst of actions at a time.
#pragma once

#include <deque>
#include <random>

#include "ui/driver.hpp"

namespace dapple::test {

/// Writes the files that a monkey opens, and gives the options of a window that is cheap to draw.
DriverOptions monkeyHome(const ScratchFolder& home);

/// It never browses in a file dialog, so that it writes nothing outside `home`.
class Monkey {
public:
    Monkey(const ScratchFolder& home, unsigned seed) : home_{home}, random_{seed} {}

    /// Sends a few actions, without waiting between them or for shaders to compile.
    void act(Driver& window);
    /// Closes the window, whatever it asks.
    void quit(Driver& window);

    /// A click, a drag, a key, a typed text, a resize and a changed file count one each.
    int actions() const { return actions_; }
    const std::deque<std::string>& recent() const { return recent_; }
    /// How often the window was seen to respond, by the kind of response.
    const std::map<std::string, int>& reached() const { return reached_; }

private:
    using Words = std::vector<std::string>;

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    std::string oneOf(const Words& choices) { return choices[below(choices.size())]; }
    /// A widget whose name starts with `prefix`, or else any.
    std::string anyWidget(const std::string& prefix = {});
    glm::ivec2 pointIn(const std::string& name);

    /// These add an action to the burst.
    void add(const std::string& description, const Words& command);
    void press(const std::string& key);
    void type(const std::string& text);
    void click(const std::string& name, int button = 1);
    void drag(const std::string& name, glm::ivec2 to, int button = 1);
    void resize(glm::ivec2 size);
    /// Sends the burst, and looks at what came of it.
    void send(Driver& window);
    void noteChanges(const Widgets& before);

    void answerDialog(Driver& window);
    void usePointer(Driver& window);
    void useKeys(Driver& window);
    void editNumber(Driver& window);
    void editText(Driver& window);
    void reorder(Driver& window);
    void undo(Driver& window);
    void open(Driver& window);
    void capture(Driver& window);
    void shrink(Driver& window);
    void changeFile(Driver& window);

    const ScratchFolder& home_;
    std::mt19937 random_;
    Widgets shown_;
    Words newWidgets_;  ///< Those that the last burst brought up, such as a menu's items.
    Words burst_;
    std::size_t errands_ = 0;
    int actions_ = 0;
    std::deque<std::string> recent_;
    std::map<std::string, int> reached_;
};

}  // namespace dapple::test
