#pragma once

#include "core/chronicle/records.h"

#include <QListWidget>

namespace periplus::ui {

/// Events with their dice, in order.
class LogView : public QListWidget {
public:
    enum class Shows { Earliest, Latest };

    explicit LogView(Shows shows);

    void setEntries(std::vector<LogEntry> entries);
    /// Null if no row is current.
    const LogEntry* currentEntry() const;

private:
    bool followsLatest_;
    std::vector<LogEntry> entries_;
};

} // namespace periplus::ui
