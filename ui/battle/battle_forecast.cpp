#include "ui/battle/battle_forecast.h"

#include "core/base/algorithm.h"
#include "core/battle/forecast.h"
#include "ui/common/charts.h"
#include "ui/common/widgets.h"
#include "ui/paint/hex_board.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace periplus::ui {

QWidget* battleForecast(const Rulebook& rules, const Encounter& encounter) {
    const int ships = countOf(encounter.sides[0].units) + countOf(encounter.sides[1].units);
    const int runs = std::clamp(20'000 / ships, 50, 500);
    const std::array colours{colourOf(encounter, 0), colourOf(encounter, 1)};
    QWidget* pane = cardStack(3);
    pane->setObjectName("forecast");
    restack(pane, {oddsBar({}, colours[0], colours[1]), label("Forecasting…", Text::Muted)});

    const auto stop = std::make_shared<std::atomic<bool>>(false);
    QObject::connect(pane, &QObject::destroyed, [stop] { *stop = true; });
    auto* watcher = new QFutureWatcher<battle::BattleForecast>(pane);
    QObject::connect(
        watcher, &QFutureWatcherBase::finished, pane,
        [pane, watcher, colours, atSea = encounter.element() == Element::Sea] {
            const battle::BattleForecast sums = watcher->result();
            const BattleOdds odds{{sums.mean(sums.wins[0]), sums.mean(sums.wins[1])},
                                  sums.mean(sums.draws)};
            restack(pane,
                    {oddsBar(odds, colours[0], colours[1]),
                     label(fmt::format("Mean {} {:.1f} and {:.1f}, in {} trials",
                                       atSea ? "losses" : "dead", sums.mean(sums.lostForGood[0]),
                                       sums.mean(sums.lostForGood[1]), sums.runs),
                           Text::Muted)});
        });
    watcher->setFuture(
        QtConcurrent::run([start = std::shared_ptr(beginFight(rules, encounter)), runs, stop] {
            return forecast(*start, {}, 0, runs, 1, stop.get());
        }));
    return pane;
}

} // namespace periplus::ui
