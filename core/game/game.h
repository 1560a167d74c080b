#pragma once

#include "core/chronicle/diary.h"
#include "core/chronicle/ledger.h"
#include "core/formats/library.h"
#include "core/game/lens.h"
#include "core/game/play.h"

#include <memory>

namespace periplus {

/// All that a battle played alone starts from.
struct BattleSetup {
    Encounter encounter;
    Document rules;
    std::array<bool, 2> players{};
    std::int64_t seed = 0;
};

/// How far `Game::advance` may go.
struct Advance {
    int seasons = 1;
    Until until = Until::SeasonsEnd;
    bool settle = false; ///< a battle that is half fought, or out on the table
};

/// An open campaign or battle, and the only writer of its store. Each command is stored before
/// memory changes, and one that is refused changes nothing.
class Game {
public:
    /// Opens a stored campaign.
    Game(std::unique_ptr<Store> store, Phrases phrases);

    /// Writes a new campaign into an empty store.
    static void begin(Store& store, const Phrases& phrases, const Setup& setup);
    static void begin(Store& store, const Phrases& phrases, const BattleSetup& setup);

    const std::shared_ptr<const World>& sharedWorld() const { return now_.world; }
    const World& world() const { return *now_.world; }
    const Rulebook& rules() const { return *now_.rules; }
    const Phrases& phrases() const { return phrases_; }
    /// While a die is awaited, as far as play has got.
    const Campaign& state() const { return now_.halfPlayed ? now_.halfPlayed->state : now_.state; }
    /// The state as the reader knows it.
    const Campaign& seen() const { return lens().isFogged() ? seen_ : state(); }
    /// From now on, all that is read is what a kingdom knows or, with none named, what the player's
    /// kingdoms do. Until then the reader is the umpire.
    void lookAs(KingdomId kingdom);
    const Lens& lens() const { return lens_; }

    bool hasCampaign() const { return now_.state.hasCampaign(); }
    /// Each is null unless a battle is on the hexes.
    const std::shared_ptr<const battle::Fight>& fight() const {
        return now_.halfPlayed ? now_.halfPlayed->fight : now_.fight;
    }
    const BattleRow* battle() const {
        return (now_.halfPlayed ? now_.halfPlayed->state : now_.state).battle();
    }
    const Table<Luck>& luck() const { return now_.state.luck; }
    const DieRequest* dieRequest() const;
    const Neighbours& neighbours() const { return now_.neighbours; }
    const std::vector<RollGroup>& ownDice() const { return now_.settings.ownDice; }

    /// Why the action is not allowed, or nothing.
    std::optional<std::string> whyNot(const AnyAction& action) const;

    // Each of these returns the events that are new.

    /// Stops at the first of the player's own dice.
    std::vector<LogEntry> act(const AnyAction& action);
    /// Every die is the player's, and these are the first.
    std::vector<LogEntry> act(const AnyAction& action, std::span<const int> faces);
    /// Answers the awaited die, and any after it.
    std::vector<LogEntry> throwDice(std::span<const int> faces);
    /// Leaves the awaited die and the rest of the turn's to the seed.
    std::vector<LogEntry> rollTheRest();
    /// Plays the last turn again, with another face on one of a log entry's dice.
    std::vector<LogEntry> overrule(int entry, int roll, int face);
    bool canOverrule(int entry) const;

    /// The computer decides for everyone. `goOn(seasonsPlayed)` may stop it early. Returns the
    /// whole seasons played.
    int advance(const Advance& how, const std::function<bool(int)>& goOn = {});
    int advance(int seasons, const std::function<bool(int)>& goOn = {}) {
        return advance(Advance{seasons}, goOn);
    }

    /// It is one turn, and can be undone. core/game/amendments.h has the usual ones.
    void amend(const Amendment& amendment);

    /// Each returns how many turns it moved. A typed die that is not yet stored counts as one.
    int undo(int turns = 1);
    int redo(int turns = 1);

    void setOwnDice(const std::vector<RollGroup>& groups);

    /// With no subject, the note is about the present season.
    void addNote(const std::string& text, const Subject& subject = {},
                 const std::string& name = {});
    /// Adds a note with no id, and rewrites one that has an id. With no date, it has the present's.
    void putNote(Note note, std::span<const Photograph> added = {});

    /// The player's account of a battle on his table. It may be blank.
    struct Report {
        Note note;
        std::vector<Photograph> added;
    };

    /// The waiting battle's, if it is out on the player's table.
    const TableGame* tableGame() const;
    /// Puts the battle on the table, with its form as it stands. The campaign does not change.
    void keepTableGame(const TableGame& table, const std::optional<Report>& report = {});
    /// Settles the battle by its form, and puts the report into the diary.
    std::vector<LogEntry> enterTableGame(const TableGame& table, const Report& report);

    /// Begins a branch at any step of history, and moves to it. The present one is kept.
    void branchFrom(int step, const std::string& name);
    void switchTo(int branch);
    void renameBranch(int branch, const std::string& name);

    /// Takes up what another program has written, and returns whether there was anything.
    bool catchUp();

    /// With what has happened so far in a half-played turn.
    std::vector<LogEntry> log(Span seasons = {}, Weight least = Weight::Routine) const;
    std::vector<Note> notes() const { return ask(&Annals::notes); }
    Diary diary(const DiaryOptions& options = {}) const;
    std::vector<LedgerRow> ledger(const LedgerFilter& filter = {}) const;

    struct Past {
        GameState state;
        std::shared_ptr<const battle::Fight> fight;
    };
    /// As things stood after a step on the path to the present.
    Past recall(int step) const;

    /// Puts a question to the annals: `ask(&Annals::branches)`.
    template <class Answer, class... Parameters, class... Arguments>
    Answer ask(Answer (Annals::*question)(Parameters...), const Arguments&... arguments) const {
        Answer answer;
        store_->read([&] { answer = (*lens_.over(store_->annals()).*question)(arguments...); });
        return answer;
    }

    /// Refuses a campaign whose file, history or ledger is not sound.
    void check() const;

private:
    /// All that is held in memory.
    struct Present {
        std::shared_ptr<const World> world;
        std::shared_ptr<const Rulebook> rules;
        GameState state;
        std::shared_ptr<const battle::Fight> fight;
        Settings settings;
        Neighbours neighbours;
        std::optional<Played> halfPlayed;
    };

    Stage stageOf(const Present& present) const;
    std::optional<std::string> whyNot(const Present& present, const AnyAction& action) const;
    void keep(Present& next, Played played);
    void change(const std::function<void(Present&)>& work);
    void load(Present& next) const;
    void expectNewBranchName(const std::string& name) const;
    Note checked(Note note) const;
    void storeTableGame(Present& next, TableGame table, const std::optional<Report>& report,
                        bool isFinal);
    void refocus();
    const World& worldOf(const Campaign& past) const;
    void resumeDraft(Present& next) const;
    std::vector<LogEntry> play(Present& next, const AnyAction& action, const OwnDice& dice);
    std::vector<LogEntry> start(const AnyAction& action, const OwnDice& dice);
    std::vector<LogEntry> resume(const std::function<void(OwnDice&, int)>& amend);

    std::unique_ptr<Store> store_;
    Phrases phrases_;
    Present now_;
    std::optional<KingdomId> reader_;
    Lens lens_;
    Campaign seen_;
    mutable std::map<int, World> pastWorlds_; ///< by the revision of the map
};

} // namespace periplus
