#include "core/base/algorithm.h"
#include "ui/common/charts.h"
#include "ui/common/widgets.h"
#include "ui/paint/ink.h"
#include "ui/tables/pages.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace periplus::ui {
namespace {

constexpr int sides = 6;
constexpr int fewest = 8; ///< dice that are worth a verdict

/// By how often chance alone strays so far.
std::string verdictOn(const Luck& luck) {
    const double surprise = std::abs(luck.surprise());
    if (luck.throws < fewest) return "too few to judge";
    if (surprise < 2) return "within the usual run";
    return fmt::format("{} {}", surprise < 3 ? "unusually" : "remarkably",
                       luck.surprise() > 0 ? "high" : "low");
}

QWidget* cellFor(const Luck& luck) {
    QWidget* cell = cardStack(2);
    restack(cell,
            {label(fmt::format("{}, against {:.1f} expected", luck.got, luck.mean()), Text::Strong),
             surpriseBar(luck.surprise()),
             label(fmt::format("{}: {}", counted(luck.throws, "die", "dice"), verdictOn(luck)),
                   luck.throws < fewest || std::abs(luck.surprise()) < 2 ? Text::Muted
                                                                         : Text::Problem)});
    return cell;
}

QWidget* luckGrid(const Game& game) {
    std::map<KingdomId, std::vector<int>> faces;
    std::map<RollKind, std::map<KingdomId, const Luck*>> kinds;
    for (const Luck& luck : game.luck()) {
        if (!game.lens().knows(luck.kingdom) || game.state().kingdoms[luck.kingdom].ended) continue;
        std::vector<int>& counts = faces.try_emplace(luck.kingdom, sides).first->second;
        if (luck.face == 0) kinds[luck.kind][luck.kingdom] = &luck;
        if (luck.face >= 1 && luck.face <= sides) counts[luck.face - 1] = luck.throws;
    }
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(20, 14, 20, 14);
    grid->setHorizontalSpacing(26);
    grid->setVerticalSpacing(14);
    grid->addWidget(
        label(faces.empty()
                  ? "No kingdom has thrown a die yet."
                  : "The faces of every D6, with a line where they would be if all were equal"),
        1, 0);
    grid->setColumnMinimumWidth(0, 220);
    std::map<KingdomId, int> columns;
    for (const auto& [kingdom, counts] : faces) {
        const int column = countOf(columns) + 1;
        const Kingdom& own = game.state().kingdoms[kingdom];
        columns[kingdom] = column;
        grid->setColumnMinimumWidth(column, 205);
        grid->addWidget(label(own.name, Text::Heading), 0, column);
        grid->addWidget(facesChart(counts, colourOf(own)), 1, column);
    }
    for (const auto& [kind, cells] : kinds) {
        const int line = grid->rowCount();
        QWidget* heading = cardStack(0);
        restack(heading,
                {label(game.phrases().rolls.at(nameOf(kind)).title, Text::Strong),
                 label(capitalised(measureOf(game.rules(), game.phrases(), kind)), Text::Muted)});
        grid->addWidget(heading, line, 0, Qt::AlignTop);
        for (const auto& [kingdom, luck] : cells)
            grid->addWidget(cellFor(*luck), line, columns.at(kingdom));
    }
    grid->addWidget(label("The pale band is where fair dice fall 19 times in 20, so among many "
                          "rows a few will lie outside it.",
                          Text::Muted),
                    grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(grid->columnCount(), 1);
    return sheet;
}

} // namespace

QWidget* luckPage(Session& session) {
    auto* page = new QScrollArea;
    page->setObjectName("luck");
    page->setWidgetResizable(true);
    auto* refresher = new WhenShown(page, [page, &session] {
        session.attempt([&] { page->setWidget(luckGrid(session.game())); });
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    return page;
}

} // namespace periplus::ui
