// The list of sheets, and those that are about the campaign as a whole.

#include "core/editor/sheets.h"

#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/editor/cells.h"

#include <boost/algorithm/string.hpp>

#include <numeric>

namespace periplus {
namespace {

using Memory = Scenario::Memory;

/// "264 BC", "AD 9" or "-264".
int yearFrom(const std::string& text) {
    std::string digits = boost::to_upper_copy(text);
    const bool early = boost::contains(digits, "BC");
    for (const char* era : {"BCE", "BC", "AD", "CE", " "}) boost::erase_all(digits, era);
    const int year = wholeNumber(digits).value_or(0);
    if (year == 0 || year < Scenario::Year::least || year > Scenario::Year::most)
        refuse(R"(Write a year like "264 BC" or "AD 9", not "{}".)", text);
    return early ? -std::abs(year) : year;
}

const std::string& passage(const std::string& text) {
    constexpr std::size_t most = 4000;
    if (text.size() > most) refuse("A cell holds at most {} letters.", most);
    return text;
}

SheetColumn words(std::string title, std::string Scenario::*member) {
    return {std::move(title),
            [member](const WorldDraft& draft, int) { return draft.about.*member; },
            [member](WorldDraft& draft, int, const std::string& text) {
                draft.about.*member = passage(text);
            }};
}

template <class T, class Member>
SheetColumn remembered(std::string title, Member Memory::*member) {
    return column(
        std::move(title),
        [member](const WorldDraft& draft, int row) { return T{draft.about.past[row].*member}; },
        [member](WorldDraft& draft, int row, T value) { draft.about.past[row].*member = {value}; });
}

void addMemory(WorldDraft& draft, TribanId at) {
    Scenario& about = draft.about;
    const Memory first{about.began.value_or(Scenario::Year{about.year == 1 ? -1 : about.year - 1})};
    const Memory& last = about.past.empty() ? first : about.past.back();
    about.past.push_back({last.year, last.season, "", kingdomAt(draft, at).name});
}

} // namespace

const Kingdom& kingdomAt(const WorldDraft& draft, TribanId at) {
    const std::vector<KingdomId> all = settledKingdoms(draft.state);
    if (all.empty()) refuse("Add a kingdom first.");
    const KingdomId owner = ownerOf(draft.state, at);
    return draft.state.kingdoms[owner ? owner : all.front()];
}

Sheet campaignSheet(bool inPlay) {
    Sheet sheet{"Campaign",
                inPlay ? "The date can be turned on, without rolling. To go back, undo."
                       : "Give the date at which play goes on. For a campaign from paper, give the "
                         "year in which it began too.",
                rowsOf<Status>,
                {field("Title", &Status::title),
                 {"Year", [](const WorldDraft& draft, int) { return yearText(draft.about.year); },
                  [](WorldDraft& draft, int, const std::string& text) {
                      draft.about.year = {yearFrom(text)};
                  }},
                 column(
                     "Season", [](const WorldDraft& draft, int) { return draft.about.season; },
                     [](WorldDraft& draft, int, Season season) { draft.about.season = season; }),
                 field("Trade wind", &Status::windAxis)}};
    if (inPlay) return sheet;
    sheet.columns.push_back({"Began in",
                             [](const WorldDraft& draft, int) {
                                 return draft.about.began ? yearText(*draft.about.began) : "";
                             },
                             [](WorldDraft& draft, int, const std::string& text) {
                                 draft.about.began =
                                     text.empty() ? std::nullopt
                                                  : std::optional(Scenario::Year{yearFrom(text)});
                             }});
    sheet.columns.push_back(words("Summary", &Scenario::summary));
    sheet.columns.push_back(words("Opening words", &Scenario::opening));
    return sheet;
}

Sheet pastSheet() {
    return {
        "The past",
        "Copy your old diary and losses here, a line for each. They are back-dated in the diary "
        "and the ledger.",
        [](const WorldDraft& draft) {
            std::vector<int> rows(draft.about.past.size());
            std::iota(rows.begin(), rows.end(), 0);
            return rows;
        },
        {{"Year",
          [](const WorldDraft& draft, int row) { return yearText(draft.about.past[row].year); },
          [](WorldDraft& draft, int row, const std::string& text) {
              draft.about.past[row].year = {yearFrom(text)};
          }},
         remembered<Season>("Season", &Memory::season),
         {"Kingdom", [](const WorldDraft& draft, int row) { return draft.about.past[row].kingdom; },
          [](WorldDraft& draft, int row, const std::string& text) {
              draft.about.past[row].kingdom =
                  CellOf<KingdomId>::text(draft, CellOf<KingdomId>::parse(draft, text));
          },
          CellOf<KingdomId>::choices},
         remembered<int>("Ships lost", &Memory::shipsLost),
         remembered<int>("Units lost", &Memory::unitsLost),
         remembered<Cause>("Cause", &Memory::cause),
         remembered<int>("Ships built", &Memory::shipsGained),
         {"Diary", [](const WorldDraft& draft, int row) { return draft.about.past[row].text; },
          [](WorldDraft& draft, int row, const std::string& text) {
              draft.about.past[row].text = passage(text);
          }}},
        addMemory,
        [](WorldDraft& draft, int row) { draft.about.past.erase(draft.about.past.begin() + row); }};
}

std::vector<Sheet> sheetsFor(const WorldDraft& draft) {
    std::vector<Sheet> sheets{campaignSheet(draft.inPlay),
                              kingdomSheet(),
                              landSheet(),
                              waterSheet(),
                              relationSheet(),
                              leaderSheet(),
                              fleetSheet(),
                              armySheet()};
    if (!draft.inPlay) sheets.push_back(pastSheet());
    for (Sheet& sheet : rareSheets()) {
        sheet.isRare = true;
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

} // namespace periplus
