#include "ui/log/log_view.h"

#include "core/base/algorithm.h"
#include "ui/paint/glyphs.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace periplus::ui {
namespace {

constexpr int seasonWidth = 70;
constexpr int dieSize = 19;
constexpr int mostDice = 4;
constexpr int widestAverage = 8; ///< pixels to a letter
constexpr int textLeft = seasonWidth + mostDice * (dieSize + 3) + 6;

class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(const std::vector<LogEntry>& entries, QAbstractItemView* view)
        : QStyledItemDelegate(view), entries_(entries), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const QRect room(0, 0, std::max(100, view_->viewport()->width() - textLeft - 8), 0);
        const QString text = index.data().toString();
        // Laying text out is slow, and most sentences plainly fit on one line.
        const bool plainlyFits = text.size() * widestAverage < room.width();
        return {0,
                5 + (plainlyFits ? metrics_.height()
                                 : metrics_.boundingRect(room, Qt::TextWordWrap, text).height())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const LogEntry& entry = entries_.at(index.row());
        const QPalette& palette = option.palette;
        const QRect& box = option.rect;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(box, mix(palette.base().color(), palette.highlight().color(), 0.16));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(box, palette.alternateBase());
        const bool onHexes = std::holds_alternative<CombatEvent>(entry.event.kind);
        const bool opensSeason =
            index.row() == 0 || entries_[index.row() - 1].term.id != entry.term.id;
        painter->setPen(palette.mid().color());
        if (opensSeason && index.row() > 0)
            painter->drawLine(box.topLeft() + QPoint(12, 0), box.topRight());
        painter->setFont(sans(12));
        painter->setPen(palette.color(opensSeason ? QPalette::Text : QPalette::Dark));
        painter->drawText(QRect(12, box.top(), seasonWidth, 26), Qt::AlignVCenter,
                          onHexes ? QObject::tr("Battle")
                                  : qs(capitalised(nameOf(entry.term.season))));
        const auto& rolls = entry.event.rolls;
        for (int i = 0; i < std::min(countOf(rolls), mostDice); ++i)
            paintDie(*painter,
                     QRectF(seasonWidth + i * (dieSize + 3), box.top() + 4, dieSize, dieSize),
                     rolls[i].sides, rolls[i].face, rolls[i].typed);
        painter->setFont(serif(17));
        painter->setPen(entry.weight == Weight::Routine && entry.event.target < 0
                            ? palette.dark().color()
                            : palette.text().color());
        painter->drawText(box.adjusted(textLeft, 3, -8, 0), Qt::TextWordWrap,
                          index.data().toString());
        painter->restore();
    }

private:
    const std::vector<LogEntry>& entries_;
    QAbstractItemView* view_;
    QFontMetrics metrics_{serif(17)};
};

} // namespace

LogView::LogView(Shows shows) : followsLatest_(shows == Shows::Latest) {
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int last) {
        if (followsLatest_) verticalScrollBar()->setValue(last);
    });
    setAccessibleName(tr("Log"));
    setItemDelegate(new EntryDelegate(entries_, this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
}

void LogView::setEntries(std::vector<LogEntry> entries) {

    if (entries == entries_) return;
    clear();
    entries_ = std::move(entries);
    QStringList sentences;
    for (const LogEntry& entry : entries_) sentences << qs(entry.sentence);
    addItems(sentences);
    if (followsLatest_) scrollToBottom();
}

const LogEntry* LogView::currentEntry() const {
    return currentRow() >= 0 && currentRow() < countOf(entries_) ? &entries_[currentRow()]
                                                                 : nullptr;
}

} // namespace periplus::ui
