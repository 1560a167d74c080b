#include "ui/panels/force_list.h"

#include "core/campaign/forces.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/forms/menus.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace periplus::ui {
namespace {

enum Role { Detail = Qt::UserRole, Number };

/// A kingdom is a heading. A force has its name and strength, over where it is.
class ForceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, index.data(Detail).toString().isEmpty() ? 32 : 40};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QGuiApplication::palette();
        const QString detail = index.data(Detail).toString();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(mix(palette.window().color(), palette.highlight().color(), 0.18));
            painter->drawRoundedRect(option.rect.adjusted(4, 1, -4, -1), 6, 6);
        }
        const QRect top(option.rect.left() + 30, option.rect.top() + (detail.isEmpty() ? 8 : 3),
                        option.rect.width() - 40, 19);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(9, top.top() + 1, 16, 16));
        const auto write = [&](const QRect& box, const QString& text, const QFont& font,
                               QPalette::ColorRole ink, Qt::Alignment side) {
            painter->setFont(font);
            painter->setPen(palette.color(ink));
            painter->drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, box.width()));
        };
        write(top.adjusted(0, 0, -26, 0), index.data().toString(),
              sans(13, detail.isEmpty() ? QFont::Bold : QFont::Normal), QPalette::Text,
              Qt::AlignLeft);
        write(top, index.data(Number).toString(), sans(13, QFont::DemiBold), QPalette::Text,
              Qt::AlignRight);
        write(top.translated(0, 16), detail, sans(11), QPalette::Dark, Qt::AlignLeft);
        painter->restore();
    }
};

} // namespace

ForceList::ForceList(Session& session) : session_(session) {
    setObjectName("forces");
    setAccessibleName(tr("Fleets and armies"));
    setItemDelegate(new ForceDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setStyleSheet("QListWidget { background: transparent; }");
    connect(&session, &Session::changed, this, &ForceList::refresh);
    connect(&session, &Session::selectionChanged, this, &ForceList::followSelection);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty()) session_.select(things_.at(row(selectedItems().front())));
    });
    refresh();
}

void ForceList::refresh() {
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    things_.clear();
    for (const bool players : {true, false})
        for (const Kingdom& kingdom : session_.state().kingdoms)
            if (kingdom.player == players && !kingdom.ended) addKingdom(kingdom);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void ForceList::addKingdom(const Kingdom& kingdom) {
    const Campaign& state = session_.state();
    const View view = session_.view();
    addRow(kingdom.id, kingdom.name + (kingdom.player ? " (you)" : ""), "", 0);
    item(count() - 1)->setIcon(emblemIcon(kingdom));
    for (const Fleet& fleet : state.fleets) {
        if (fleet.kingdom != kingdom.id) continue;
        std::string detail =
            view.knowsOrdersOf(kingdom.id) ? ordersText(session_.map(), fleet) : "";
        if (detail.empty()) detail = whereabouts(session_.map(), fleet);
        if (fleet.army)
            detail = fmt::format("{} aboard · {}", unitsText(unitsAboard(state, fleet)), detail);
        addRow(fleet.id, fleet.name, detail, fleet.size());
    }
    for (const Army& army : state.armies)
        if (army.kingdom == kingdom.id && army.place)
            addRow(army.id, army.name,
                   army.goal && view.knowsOrdersOf(kingdom.id)
                       ? ordersText(session_.map(), army)
                       : whereabouts(session_.map(), state, army),
                   army.units);
}

void ForceList::addRow(const Selection& thing, const std::string& name, const std::string& detail,
                       int count) {
    auto* added = new QListWidgetItem(qs(name), this);
    added->setData(Detail, qs(detail));
    added->setData(Qt::AccessibleDescriptionRole, qs(detail));
    if (count > 0) added->setData(Number, count);
    things_.push_back(thing);
}

void ForceList::followSelection() {
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(things_, session_.selection());
    if (found == things_.end())
        clearSelection();
    else
        setCurrentRow(static_cast<int>(found - things_.begin()));
}

void ForceList::contextMenuEvent(QContextMenuEvent* event) {
    popUp(menuFor(session_, session_.selection(), this), event->globalPos());
}

} // namespace periplus::ui
