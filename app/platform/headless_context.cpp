#include "platform/headless_context.hpp"

#include "gl/debug.hpp"

namespace dapple {

HeadlessContext::HeadlessContext() {
    makeCurrent();
    gl::loadFunctions(loader());
    gl::abortOnMisuse();
}

}  // namespace dapple
