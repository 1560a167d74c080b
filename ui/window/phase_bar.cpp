#include "ui/window/phase_bar.h"

#include "core/chronicle/words.h"
#include "core/game/hex_play.h"
#include "ui/common/widgets.h"

namespace periplus::ui {
namespace {

/// The short procedures that never stop for a decision are left out.
bool occursIn(Phase phase, Season season) {
    using enum Phase;
    if (phase == Landings || phase == Homecoming || phase == Accounts || phase == Marches)
        return false;
    if (phase == Quarters || phase == Diplomacy) return season == Season::Autumn;
    return (phase >= Omens) == (season == Season::Winter);
}

QString phasesOf(const Session& session, const QPalette& palette) {
    const Status& status = session.state().status();
    QStringList names;
    for (const Phase phase : valuesOf<Phase>()) {
        if (!occursIn(phase, session.state().now().season)) continue;
        const QString name = qs(capitalised(nameOf(phase)));
        names
            << (phase == status.phase
                    ? QString("<b style='color:%1'>%2</b>").arg(palette.link().color().name(), name)
                    : name);
    }
    const int moves = session.world().rules.movement.movesPerSeason;
    const QString move =
        moves > 1 ? QObject::tr("Move %1 of %2: ").arg(status.move).arg(moves) : "";
    return move + names.join("&nbsp;› ");
}

} // namespace

QWidget* phaseBar(Session& session) {
    QLabel* date = label("", Text::Title);
    date->setObjectName("date");
    date->setWordWrap(false);
    date->setMinimumWidth(200);
    QLabel* phases = label("", Text::Muted);
    phases->setTextFormat(Qt::RichText); // it holds none of the player's words
    phases->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QWidget;
    QHBoxLayout* line = row({date, phases});
    line->setStretch(1, 1);
    bar->setLayout(line);
    auto* refresher = new WhenShown(bar, [&session, bar, date, phases] {
        const bool alone = !session.game().hasCampaign();
        date->setText(
            qs(alone ? session.state().status().title : dateText(session.state().now().date())));
        phases->setText(alone ? "" : phasesOf(session, bar->palette()));
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    return bar;
}

NextStep nextStep(const Session& session) {
    if (session.game().dieRequest()) return {QObject::tr("Roll it for me")};
    if (const battle::Fight* fight = session.game().fight().get()) {
        battle::action::Any action = battle::action::Give{};
        if (!session.game().battle()->isPlayers(fight->field().mover))
            action = battle::action::Delegate{};
        if (fight->field().verdict) action = battle::action::Conclude{};
        if (fight->field().verdict && !session.game().hasCampaign())
            return {QObject::tr("Close the battle")};
        return {literal(describe(fight, action)), action};
    }
    if (session.game().tableGame()) return {QObject::tr("Enter the result…")};
    const auto step = [&](const Action& action) {
        return NextStep{literal(describe(session.world(), session.state(), action)), action};
    };
    switch (session.decision().kind) {
    case DecisionKind::Orders: return step(action::Ready{});
    case DecisionKind::LandBattle:
    case DecisionKind::Battle: return step(action::Fight{});
    case DecisionKind::Quarters: return step(action::LetDieChoose{});
    case DecisionKind::Proceed: break;
    }
    const Phase phase = session.state().status().phase;
    if (phase != Phase::Wind && phase != Phase::Omens) return step(action::Proceed{});
    return {qs((session.view().viewer() ? "Begin the " : "Play the ") +
               nameOf(session.state().now().season)),
            action::Proceed{}};
}

} // namespace periplus::ui
