#pragma once

#include "ui/common/session.h"

#include <QMainWindow>

namespace periplus::ui {

class Banner;
class CampaignPage;

/// Shows the start page or one open campaign.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Library library, Files files);
    ~MainWindow() override;

    /// Each is null on the start page.
    Session* session() { return session_.get(); }
    CampaignPage* page() { return page_; }
    const Library& library() const { return library_; }

    /// `scenarioFile` is a scenario or an encounter, to offer beside the bundled ones.
    void showStartPage(const QString& scenarioFile = {});
    void open(const QString& path);
    void browse();
    void browseScenarios();

    /// Runs the work, and shows any failure on the banner. Returns whether there was none.
    bool attempt(const std::function<void()>& work);

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void edit(const Setup& setup);
    void begin(Setup setup);
    void fight(BattleSetup setup);
    /// Makes a new file for the title, and opens it.
    void create(const std::string& title, const std::function<void(Store&)>& fill);
    bool putAway();
    void replace(QWidget* content, std::unique_ptr<Session> session);

    Library library_;
    Files files_;
    Banner* banner_;
    QWidget* content_ = nullptr;
    CampaignPage* page_ = nullptr;
    std::unique_ptr<Session> session_;
    bool warnedOfNote_ = false;
    bool painted_ = false;
};

} // namespace periplus::ui
