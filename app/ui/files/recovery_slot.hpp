// The recovery files of one run of the window: its record, its lock, and a mark while it draws.
#pragma once

#include <memory>

#include "editor/recovery_record.hpp"
#include "platform/file_lock.hpp"

namespace dapple {

class RecoverySlot {
public:
    /// Takes the lock beside `record`, if no running copy has it.
    explicit RecoverySlot(Path record);

    static std::shared_ptr<RecoverySlot> create(const Path& folder);
    /// Those whose window has died, newest first. No other copy gets them while they are held.
    static std::vector<std::shared_ptr<RecoverySlot>> abandoned(const Path& folder);

    void write(const RecoveryRecord& record) const;
    /// A damaged record is renamed, so that it is kept but fails only once.
    RecoveryRecord read() const;

    /// The mark stands from a change until that has been drawn, so it outlives a hang.
    void markDrawing(bool drawing) const;
    bool diedDrawing() const;

    void discard() const;

private:
    Path beside(std::string_view extension) const;

    Path record_;
    FileLock lock_;
};

}  // namespace dapple
