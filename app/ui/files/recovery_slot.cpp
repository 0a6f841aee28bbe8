#include "ui/files/recovery_slot.hpp"

#include <algorithm>
#include <chrono>
#include <random>

#include "editor/folder_listing.hpp"
#include "platform/folders.hpp"

namespace dapple {

RecoverySlot::RecoverySlot(Path record) : record_{std::move(record)}, lock_{beside(".lock")} {}

std::shared_ptr<RecoverySlot> RecoverySlot::create(const Path& folder) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    return std::make_shared<RecoverySlot>(
        madeFolder(folder) /
        fmt::format("{}-{:08x}.record", now.time_since_epoch().count(), std::random_device{}()));
}

// A record is written only under its lock, so a copy that is just starting is never taken for dead.
std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned(const Path& folder) {
    std::vector<std::shared_ptr<RecoverySlot>> slots;
    for (const FolderEntry& entry : listFolder(folder, std::vector<std::string>{".record"})) {
        if (entry.folder) continue;
        const auto slot = std::make_shared<RecoverySlot>(folder / entry.name);
        if (!slot->lock_.held()) continue;
        if (FileReader{}.exists(slot->record_))
            slots.push_back(slot);
        else
            slot->discard();  // Its window closed since the folder was listed.
    }
    std::ranges::reverse(slots);
    return slots;
}

void RecoverySlot::write(const RecoveryRecord& record) const {
    writeFile(record_, printRecord(record, record_));
}

RecoveryRecord RecoverySlot::read() const {
    const std::string bytes = readFile(record_);
    if (auto record = attempt([&] { return parseRecord(bytes, record_); }).value) return *record;
    writeFile(beside(".damaged"), bytes);
    discard();
    fail({beside(".damaged")}, "this recovery file is damaged; what is left of it is plain text");
}

void RecoverySlot::markDrawing(bool drawing) const {
    std::error_code ignored;
    if (drawing)
        writeFile(beside(".drawing"), "");
    else
        fs::remove(beside(".drawing"), ignored);
}

bool RecoverySlot::diedDrawing() const { return FileReader{}.exists(beside(".drawing")); }

void RecoverySlot::discard() const {
    std::error_code ignored;
    for (const Path& file : {record_, beside(".drawing"), beside(".lock")})
        fs::remove(file, ignored);
}

Path RecoverySlot::beside(std::string_view extension) const {
    return Path{record_}.replace_extension(extension);
}

}  // namespace dapple
