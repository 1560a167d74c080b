#pragma once

#include "core/chronicle/records.h"

#include <QListWidget>

namespace periplus::ui {

/// The campaign's years, a page of them to a row. It follows the present while the last is chosen.
class YearList : public QListWidget {
public:
    explicit YearList(int yearsEach);

    /// Emits no signal.
    void extendTo(const Term& now);
    Span seasons() const;
    void turnTo(SeasonId season);

private:
    int yearsEach_;
    std::vector<int> firstSeasons_;
};

} // namespace periplus::ui
