// A pupil's own word search on an assignment's list.
import { page, showFailure } from "../dom.js";
import { insist, isRefused } from "../net.js";
import { progressOf } from "../progress.js";
import { goAsPupil, pupilToken } from "../pupil.js";
import { solve } from "../solver.js";
import { note, noted } from "../tab.js";
import { wayToAgenda } from "../who.js";

const token = pupilToken();
const back = wayToAgenda();

/** @param {unknown} error */
function fail(error) {
  if (isRefused(error, "bad_token", "not_found", "not_now")) goAsPupil("/me");
  else showFailure(error, wayToAgenda("primary"));
}

/** A reload shows the same grid, even when that is solved. */
async function start() {
  if (!noted("search")) {
    const search = await insist(`POST /pupil/assignments/${encodeURIComponent(page.id)}/search`, { token });
    note("search", search.id);
  }
  const id = noted("search");
  const { actions } = await solve({
    progress: progressOf(id), fail,
    check: (selections) => insist(`POST /pupil/searches/${id}/check`, { token, body: { selections } }),
    onUpdate: ({ left }) => back.classList.toggle("primary", left === 0),
  });
  actions.append(back);
}

document.body.classList.add("page-solve");
start().catch(fail);
