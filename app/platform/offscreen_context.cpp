#include "platform/offscreen_context.hpp"

#include "gl/debug.hpp"

namespace dapple {

void OffscreenContext::use(const std::function<void()>& work) {
    makeCurrent();
    const std::unique_ptr<OffscreenContext, void (*)(OffscreenContext*)> current{
        this, [](OffscreenContext* context) { context->release(); }};
    gl::abortOnMisuse();
    work();
}

}  // namespace dapple
