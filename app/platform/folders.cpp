#include "platform/folders.hpp"

namespace dapple {

Path dataFolder() { return DAPPLE_DATA_FOLDER; }

}  // namespace dapple
