import { showFailure } from "../dom.js";
import { t } from "../text.js";

showFailure(t("error.no_page"));
