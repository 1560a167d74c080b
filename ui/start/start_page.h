#pragma once

#include "core/game/game.h"
#include "ui/editor/map_maker.h"

#include <QScrollArea>

class QGridLayout;

namespace periplus::ui {

/// Continue, open, or begin a campaign.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    /// `extra` is a scenario or an encounter from a file of the player's, to offer before the
    /// bundled ones.
    StartPage(const Library& library, const QString& extra);

    /// Why some scenario could not be offered, or nothing.
    const QString& problem() const { return problem_; }

Q_SIGNALS:
    void openChosen(const QString& path);
    void browseChosen();
    void failed(const QString& cause);
    void scenarioFileChosen();
    void mapWanted(periplus::ui::MapSource source);
    void editChosen(const periplus::Setup& setup);
    void beginChosen(const periplus::Setup& setup);

    void fightChosen(const periplus::BattleSetup& setup);

private:
    QGridLayout* makeOffers(const Library& library, const QString& extra);
    QWidget* makeCampaigns();
    QWidget* makeScenario(const std::string& name, Setup setup);
    QWidget* makeWorkshops(const Library& library);
    QWidget* makeFooter();

    QString problem_;
};

} // namespace periplus::ui
