#include "ui/common/year_list.h"

#include "core/base/algorithm.h"
#include "ui/paint/ink.h"

namespace periplus::ui {

YearList::YearList(int yearsEach) : yearsEach_(yearsEach) {
    setAccessibleName(tr("Years"));
    setFixedWidth(170);
    setUniformItemSizes(true);
    setFont(serif(17));
    setStyleSheet("QListWidget { background: transparent; padding: 8px; } QListWidget::item { "
                  "padding: 4px; }");
}

void YearList::extendTo(const Term& now) {
    constexpr int seasonsEach = 4;
    const int firstWinter = (now.id.value - static_cast<int>(now.season) + 2) % seasonsEach - 2;
    const int years = (now.id.value - firstWinter) / seasonsEach + 1;
    // Counted as if there were a year 0, and named as there is not.
    const int lastYear = now.year < 0 ? now.year + 1 : now.year;
    const auto name = [&](int index) {
        const int year = lastYear - (years - 1 - index);
        return yearText(year <= 0 ? year - 1 : year);
    };
    QStringList pages;
    firstSeasons_.clear();
    for (int first = 0; first < years; first += yearsEach_) {
        const int last = std::min(first + yearsEach_, years) - 1;
        pages << qs(first == last ? name(first) : name(first) + " – " + name(last));
        firstSeasons_.push_back(firstWinter + first * seasonsEach);
    }
    const QSignalBlocker quiet(this);
    const int chosen = currentRow() == count() - 1 ? std::numeric_limits<int>::max() : currentRow();
    clear();
    addItems(pages);
    setCurrentRow(std::min(chosen, count() - 1));
}

void YearList::turnTo(SeasonId season) {
    setCurrentRow(
        std::max(0, static_cast<int>(std::ranges::upper_bound(firstSeasons_, season.value) -
                                     firstSeasons_.begin()) -
                        1));
}

Span YearList::seasons() const {
    const int page = std::max(0, currentRow());
    Span span{firstSeasons_.at(page)};
    if (page + 1 < countOf(firstSeasons_)) span.last = firstSeasons_[page + 1] - 1;
    return span;
}

} // namespace periplus::ui
