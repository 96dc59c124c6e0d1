#!/usr/bin/env bash
# Usage: debian_source.sh FOLDER PACKAGE [RELEASE]
# Unpacks a library's source as FOLDER, from the Debian mirror that this system uses. The source
# is the authors' release, without Debian's patches. RELEASE defaults to this system's.
# No root is needed, since apt is given its own lists beside the folder.
set -euo pipefail
folder=$1 package=$2
# shellcheck source=/dev/null
source /etc/os-release
release=${3:-$VERSION_CODENAME}

private=$(dirname "$folder")/apt-$release
apt=(apt-get -qq -o "Dir::Etc::SourceList=$private/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$private/lists" -o "Dir::Cache=$private" -o "APT::Sandbox::User=$(id -un)")
# A mirror drops a package when it is replaced, so old lists may name files that are gone.
if [[ -z $(find "$private/updated" -mmin -60 2>/dev/null) ]]; then
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
    "Release: $VERSION_CODENAME" "Component: main" | sed -n 1p)
  mkdir -p "$private/lists"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" \
    >"$private/sources.list"
  "${apt[@]}" --error-on=any update
  touch "$private/updated"
fi

# The folder takes its name only when it is complete.
download=$(mktemp -d "$private/download.XXXXXX")
trap 'rm -rf "$download"' EXIT
cd "$download"
"${apt[@]}" source --only-source --download-only --tar-only "$package"
# A bare system has no xz, but apt can decompress.
/usr/lib/apt/apt-helper cat-file ./*.orig.tar.?z | tar -x --no-same-owner
mv ./*/ "$folder"
