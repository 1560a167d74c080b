#include "ui/log/dice_page.h"

#include "ui/common/widgets.h"
#include "ui/common/year_list.h"
#include "ui/log/log_view.h"
#include "ui/log/roll_cards.h"

namespace periplus::ui {

QWidget* dicePage(Session& session) {
    auto* page = new QWidget;
    auto* years = new YearList(1);
    auto* log = new LogView(LogView::Shows::Earliest);
    auto* rolls = new CardColumn;
    log->setObjectName("fullLog");
    rolls->setFixedWidth(360);
    page->setLayout(row({years, log, rolls}));
    page->layout()->setSpacing(0);

    const auto showEntry = [&session, log, rolls] {
        const LogEntry* entry = log->currentEntry();
        rolls->setCards(
            entry ? rollCards(session, *entry)
                  : std::vector<QWidget*>{label("Choose a line to see its dice.", Text::Muted)});
    };
    const auto showYear = [&session, years, log, showEntry] {
        session.attempt([&] { log->setEntries(session.game().log(years->seasons())); });
        showEntry();
    };
    auto* refresher = new WhenShown(page, [&session, years, showYear] {
        years->extendTo(session.state().now());
        showYear();
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(years, &QListWidget::currentRowChanged, page, showYear);
    QObject::connect(log, &QListWidget::currentRowChanged, page, showEntry);
    return page;
}

} // namespace periplus::ui
