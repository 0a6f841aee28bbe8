// How a rendered picture is laid on the window.
#pragma once

namespace dapple::gl {

/// The next draws replace what is there.
void blendOpaque();
/// The next draws have premultiplied alpha.
void blendPremultiplied();

}  // namespace dapple::gl
