// The desktop window, its OpenGL context, and the queue that keeps every click and key.
#pragma once

#include <functional>
#include <memory>

#include "platform/input.hpp"

namespace dapple {

enum class Cursor { Arrow, Text, Hand, ResizeAcross, ResizeDown };

class Window {
public:
    /// `size` is in points. Makes the context current. Fails without a display or OpenGL 3.3.
    explicit Window(glm::ivec2 size);
    ~Window();

    /// Sleeps until something happens or `seconds` have passed, which may be 0 or infinite.
    /// Gives all input since the last call in order, with each run of moves as its last. An empty
    /// event stands for any other reason to draw, such as a new size.
    std::vector<InputEvent> waitForInput(double seconds);
    /// Ends the wait. Any thread may call it.
    void wake() const;
    void present();

    /// Runs `work` with a second context current, which shares the window's objects. Other
    /// threads take turns at it.
    void withSharedContext(const std::function<void()>& work) const;

    glm::ivec2 pixelSize() const;
    /// The size to open with next time, in points: that before any full screen.
    glm::ivec2 restoredSize() const;
    /// Pixels to a point.
    float displayScale() const;
    /// The time between two refreshes of its monitor.
    double refreshSeconds() const;
    bool minimised() const;
    bool fullScreen() const;
    void setFullScreen(bool on);
    void setTitle(const std::string& title);
    void setCursor(Cursor cursor);

    std::string clipboard() const;
    void setClipboard(const std::string& text);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
