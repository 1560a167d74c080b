#include "ui/kingdoms/kingdoms_page.h"

#include "core/base/algorithm.h"
#include "core/campaign/realm.h"
#include "ui/kingdoms/realm_cards.h"
#include "ui/paint/ink.h"

#include <QHBoxLayout>
#include <QListWidget>

namespace periplus::ui {
namespace {

QWidget* realmsPage(Session& session) {
    auto* list = new QListWidget;
    list->setObjectName("realms");
    list->setAccessibleName(QObject::tr("Kingdoms"));
    list->setFixedWidth(200);
    list->setFont(serif(18));
    list->setSpacing(3);
    const std::array columns{new CardColumn, new CardColumn, new CardColumn};
    auto* page = new QWidget;
    page->setObjectName("realm");
    page->setLayout(row({list, columns[0], columns[1], columns[2]}));
    page->layout()->setSpacing(0);

    const auto chosen = [list] {
        return KingdomId{list->currentItem() ? list->currentItem()->data(Qt::UserRole).toInt() : 0};
    };
    const auto show = [=, &session] {
        const Kingdom* kingdom = session.state().kingdoms.find(chosen());
        if (!kingdom) return;
        columns[0]->setCards({realmCard(session, *kingdom), treasuryCard(session, *kingdom),
                              reasonsCard(session, *kingdom)});
        columns[1]->setCards({courtCard(session, *kingdom), forcesCard(session, *kingdom)});
        columns[2]->setCards({landsCard(session, *kingdom)});
    };
    auto* refresher = new WhenShown(page, [=, &session] {
        const QSignalBlocker quiet(list);
        const KingdomId last = chosen() ? chosen() : session.view().viewer();
        list->clear();
        for (const KingdomId id : livingKingdoms(session.state())) {
            const Kingdom& kingdom = session.state().kingdoms[id];
            auto* item = new QListWidgetItem(emblemIcon(kingdom), qs(kingdom.name), list);
            item->setData(Qt::UserRole, id.value);
            if (id == last || list->count() == 1) list->setCurrentItem(item);
        }
        show();
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(list, &QListWidget::currentRowChanged, page, show);
    return page;
}

} // namespace

QWidget* kingdomsPage(Session& session) {
    return subViews("kingdomTabs", {{QObject::tr("Kingdoms"), realmsPage(session)},
                                    {QObject::tr("Diplomacy"), diplomacyGrid(session)}});
}

} // namespace periplus::ui
