declare const SITE: { files: string[]; version: string };
